import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, demo_in_browser

pytestmark = pytest.mark.skipif(
    CHROMIUM is None, reason="Chromium is not installed, so the demo was not driven"
)


def test_from_attack_to_apply_and_on_to_a_clock_that_moves_by_itself():
    with demo_in_browser() as demo:
        demo.type("attack", target="Bandit", defence="none")  # the dice are real, and this cannot miss
        card = demo.messages.last
        expect(card).to_contain_text("Narishka attacks Bandit")
        demo.become("GM")
        demo.press("Apply")
        expect(card.get_by_role("button", name="Undo")).to_be_visible()
        expect(card).to_contain_text("Bandit: ")

        demo.type("larp hit", target="Bruno", location="left leg", damage=3, ago="1:57")
        expect(demo.messages.last).to_contain_text("Bruno: faints", timeout=30_000)
