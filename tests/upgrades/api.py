"""The library's public names and signatures, as source text that griffe can compare."""

import inspect

import griffe

import ninetynine
import ninetynine.bots
import ninetynine.env

PUBLIC_MODULES = (ninetynine, ninetynine.bots, ninetynine.env)
# Callers never build these directly, so their fields are promised and their order is not.
_MADE_BY_THE_LIBRARY = ("Game", "Record", "Rules", "Turn", "View")


def api_stub():
    return "".join(
        f"class {module.__name__.replace('.', '_')}:\n"
        + "".join(_describe(name, getattr(module, name), "    ") for name in module.__all__)
        for module in PUBLIC_MODULES
    )


def breakages(released_stub, present_stub):
    old, new = (griffe.visit("api", None, stub) for stub in (released_stub, present_stub))
    return [
        f"{each.obj.path}: {each.kind.value}" for each in griffe.find_breaking_changes(old, new)
    ]


def _describe(name, thing, indent):
    if inspect.isfunction(thing):
        return f"{indent}def {name}{_signature(thing)}: ...\n"
    if not inspect.isclass(thing):
        return f"{indent}{name}: object\n"
    inside = indent + "    "
    text = f"{indent}class {name}{'(ValueError)' if issubclass(thing, ValueError) else ''}:\n"
    if name not in _MADE_BY_THE_LIBRARY:
        text += f"{inside}def __init__{_signature(thing)}: ...\n"
    for member in sorted({*vars(thing), *inspect.get_annotations(thing)}):
        if not member.startswith("_"):
            text += _describe(member, getattr(thing, member, None), inside)
    return text


def _signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))
