import { useEffect, useRef } from "preact/hooks";

/** Why a form was not taken. Sideways it would otherwise appear out of view. */
export function Refusal({ text }: { text?: string | false | null }) {
  const node = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (text) node.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p ref={node} class="refusal" role="alert">
      {text}
    </p>
  );
}
