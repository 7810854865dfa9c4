"""People coming, going and talking."""

from urllib.parse import unquote

from playwright.sync_api import expect

from ninetynine.i18n import catalogue
from ninetynine.rooms.refusal import ERROR_CODES
from tests.support.player import Player
from tests.support.stage import Stage
from tests.support.table import hand, join, said, sit_at, tap

hi, en = catalogue("hi"), catalogue("en")


def open_fold(page, title):
    page.locator("#open-menu").click()
    page.locator("summary", has_text=title).click()


def test_every_refusal_has_words():
    assert {f"error.{code}" for code in ERROR_CODES} <= en.messages.keys()


def test_the_door_offers_a_name_refuses_a_blank_one_and_remembers_the_last(devices, server):
    page = devices.open("hi")
    page.goto(f"{server.url}/r/{server.create_room()}")
    expect(page.locator("#name")).not_to_be_empty()
    for blank in ("  ", "\u200b"):
        page.locator("#name").fill(blank)
        page.locator("#sit").click()
        expect(page.locator("#notice")).to_have_text(hi("error.bad_name"))
    join(page, page.url, "लक्ष्मीनारायण")
    page.goto(f"{server.url}/r/{server.create_room()}")
    expect(page.locator("#name")).to_have_value("लक्ष्मीनारायण")


def test_markup_in_a_name_stays_text_and_equal_names_are_told_apart(devices, server):
    name, code = "<img src=x> {name} $&", server.create_room()
    with Player(server, code) as first:
        first.sit(name)
        page = devices.open()
        join(page, f"{server.url}/r/{code}", name)
        expect(page.locator(".people b")).to_have_text([name, f"{name} (2)"])
        first.start()
        expect(page.locator("#seats .name")).to_have_text("<img src=x…")
        page.keyboard.press("s")
        expect(said(page)).to_contain_text(f"{name}: 2 lives.")
        expect(page.locator('img[src="x"]')).to_have_count(0)


def test_the_host_seats_bots_and_a_guest_sees_them_but_cannot_change_them(devices, server):
    url = f"{server.url}/r/{server.create_room()}"
    host, guest = devices.open(), devices.open("hi")
    join(host, url, "Asha")
    expect(host.locator(".next-step")).to_contain_text(en("lobby.needs_company"))
    join(guest, url, "बिलाल")
    for seats in (3, 4):
        host.get_by_role("button", name="Add a bot").click()
        expect(host.locator(".people li")).to_have_count(seats)
    host.get_by_label("Level of Haathi bot").select_option("hard")
    expect(guest.locator(".people li").last).to_contain_text(hi("lobby.level.hard"))
    host.get_by_role("button", name="Remove Mor bot").click()
    host.get_by_label("Time for a turn").select_option("30")
    host.get_by_role("textbox", name="Your name").fill("Asha Devi")
    host.keyboard.press("Enter")
    expect(guest.locator(".people b")).to_have_text(["Asha Devi", "बिलाल", "मोर बॉट"])
    expect(guest.get_by_label(hi("lobby.turn_seconds"))).to_have_value("30")
    expect(guest.get_by_label(hi("lobby.turn_seconds"))).to_be_disabled()
    expect(guest.locator("#start, #add-bot")).to_have_count(0)


def test_the_invite_goes_by_whatsapp_share_sheet_clipboard_and_qr_code(devices, server):
    url = f"{server.url}/r/{server.create_room()}"
    page = devices.open(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async (data) => { window.shared = data }")
    page.goto(f"{url}?go=host&lang=en")
    assert unquote(page.get_by_role("link", name="WhatsApp").get_attribute("href")).endswith(url)
    page.get_by_role("button", name="another app").click()
    assert page.evaluate("shared.url") == page.url == url
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#notice")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == url
    page.locator(".ticket img").evaluate("(image) => image.decode()")


def test_a_seventh_person_is_told_why_and_can_watch(devices, server):
    with Stage(server, " | | | | | ", unplugged=()) as stage:
        page = devices.open()
        page.goto(stage.url)
        page.locator("#sit").click()
        expect(page.locator("#notice")).to_have_text(en("error.room_full"))
        page.locator("#watch").click()
        expect(page.locator(".seat")).to_have_count(6)
        assert hand(page) == []


def test_a_latecomer_watches_through_a_reload_and_is_seated_for_the_next_game(devices, server):
    with Stage(server, "JS | ", total=95, lives=[1, 1], unplugged=()) as stage:
        page = devices.open()
        join(page, stage.url, "Charu")
        page.reload()
        expect(page.locator("#actions")).to_have_text(en("table.you_are_next"))
        stage.play(0, "JS")
        expect(page.locator("#status")).to_have_text("Bilal wins!")
        expect(page.locator('.seat[data-seat="1"]')).to_contain_text("1 win today")
        page.get_by_role("button", name="Ask for one more").click()
        assert stage.players[0].expect("reaction")["reaction"] == "one_more"
        stage.players[0].start(2)
        expect(page.locator(".slot")).to_have_count(4)


def test_a_reaction_reaches_each_reader_in_their_language_unless_muted(devices, server):
    with Stage(server, " | | ", unplugged=(0, 1, 2)) as stage:
        sender, reader, muted = (sit_at(devices, stage, *how) for how in [(0,), (1, "hi"), (2,)])
        open_fold(muted, "Sound and alerts")
        muted.get_by_label("Show what players say").uncheck()
        muted.keyboard.press("Escape")
        sender.get_by_role("button", name="Say something").click()
        sender.get_by_role("button", name="Well played!").click()
        expect(said(reader)).to_have_text(f"Asha: {hi('lobby.reaction.well_played')}")
        expect(said(sender)).to_have_text("Asha: Well played!")
        expect(muted.locator("#speech")).not_to_contain_text("Well played!")


def test_switching_language_keeps_the_seat_and_the_hand(devices, server):
    with Stage(server, "2C 3C 4C 5C | ") as stage:
        page = sit_at(devices, stage)
        page.locator("#open-menu").click()
        page.get_by_role("link", name="हिन्दी").click()
        expect(page.locator("#status")).to_have_text(hi("table.turn_you"))
        page.reload()
        expect(page.locator("#status")).to_have_text(hi("table.turn_you"))
        assert hand(page) == ["2C", "3C", "4C", "5C"]


def test_the_host_removes_a_player_who_is_told_and_may_watch(devices, server):
    with Stage(server, " | | ", unplugged=(0, 1)) as stage:
        host, guest = sit_at(devices, stage), sit_at(devices, stage, 1)
        open_fold(host, "Players")
        host.get_by_role("button", name="Options for Bilal").click()
        host.get_by_role("button", name="Remove Bilal").click()
        host.locator(".confirm").get_by_role("button", name="Remove Bilal").click()
        expect(guest.locator("#notice")).to_have_text(en("table.seat_lost"))
        expect(guest.locator(".slot")).to_have_count(0)
        expect(host.locator('.seat[data-seat="1"] .tag')).to_have_text("bot plays")


def test_a_host_who_leaves_goes_home_and_another_person_is_told_they_are_host(devices, server):
    with Stage(server, " | ", to_play=1, unplugged=(0, 1)) as stage:
        host, guest = sit_at(devices, stage), sit_at(devices, stage, 1)
        host.locator("#open-menu").click()
        host.get_by_role("button", name="Leave the room").click()
        host.locator(".confirm").get_by_role("button", name="Leave the room").click()
        expect(guest.locator("#notice")).to_have_text(en("table.you_are_host"))
        expect(host.get_by_role("button", name=en("home.play_bots"))).to_be_visible()
        assert host.evaluate("localStorage['ninetynine.unfinished']") is None


def test_a_private_link_moves_a_seat_and_leaves_no_trace_in_the_address(devices, server):
    with Stage(server, "2C 3C 4C 5C | ") as stage:
        old, new = sit_at(devices, stage), devices.open()
        open_fold(old, "Move to another phone")
        new.goto(stage.url)
        new.locator("#name").fill("Asha")
        new.locator("#sit").click()
        expect(new.locator("#actions")).to_have_text(en("table.you_are_next"))
        new.goto(old.get_by_label("Your private seat link").input_value())
        expect(new.locator(".slot")).to_have_count(4)
        assert (hand(new), new.url) == (["2C", "3C", "4C", "5C"], stage.url)


def test_the_host_gives_a_seat_back_to_someone_on_a_new_phone(devices, server):
    with Stage(server, "6D | 2C 3C 4C 5C", unplugged=(0, 1)) as stage:
        host, new = sit_at(devices, stage), devices.open()
        new.goto(stage.url)
        new.get_by_role("button", name="I am Bilal").click()
        number = new.locator("#join-claims p").inner_text()[-5:-1]
        expect(host.locator("#claims")).to_contain_text(f"it should be {number}")
        host.get_by_role("button", name="Give the seat").click()
        expect(new.locator(".slot")).to_have_count(4)
        tap(host, "6D")
        tap(new, "2C")
        expect(host.locator("#total")).to_have_text("8")
