from tests.page.tables import Host
from tests.words.conftest import TILES, new_language  # noqa: F401

COUNT = """async ([text, counts]) => {
  const { tn } = await import(new URL("words.js", document.querySelector("script[src]").src));
  return counts.map((count) => tn(text, count));
}"""


def test_a_new_language_has_its_own_plurals_on_the_page(club, phone, new_language):  # noqa: F811
    code, wanted = new_language
    page = phone(Host(club).page_link, locale=code).page
    page.wait_for_selector(f"html[lang={code}]", state="attached")
    assert page.evaluate(COUNT, [TILES, list(wanted)]) == list(wanted.values())
