import pytest
from starlette.testclient import TestClient

from qamoki_cli.web.site import build_site
from qamoki_nlp.referee.current import CurrentReferee
from qamoki_nlp.referee.house import house_file

KEY = "the-table-s-key"
PATHS = ["/", "/static/page.js", "/api/judge?a=chat&b=chien", "/api/complete?prefix=ma", "/nothing"]


def client_of(**options):
    return TestClient(build_site(CurrentReferee(), **options), base_url="http://127.0.0.1")


@pytest.fixture
def client():
    return client_of()


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        ("judge?a=CALUMET&b=BARAKA", "CALUMET BARAKA"),
        ("judge?a=spaghetti&b=parmesan&lang=fr", "spaghetti parmesan --lang fr"),
        ("judge?a=camenbert&b=PATE&strictness=lenient", "camenbert PATE --strictness lenient"),
        ("judge?a=télé&b=balai&strict=true", "télé balai --strict"),
        ("judge?a=bouche&b=vache&final_e=true", "bouche vache --final-e"),
        ("judge?a=marche&b=démarche&exact=a,b", "marche démarche --exact"),
        ("judge?a=123&b=chat", "123 chat"),
        (
            "joker?a=MACARON&via=CALUMET&b=TABOULE&joker=surmoki",
            "MACARON TABOULE --via CALUMET --joker surmoki",
        ),
    ],
)
def test_the_api_gives_the_record_of_the_command(client, qamoki, query, arguments):
    assert [client.get(f"/api/{query}").json()] == qamoki(
        "judge", *arguments.split(), "--json"
    ).records


def test_the_page_has_the_words_of_the_command(client, qamoki):
    explanation = client.get("/api/judge?a=macaron&b=carton&explain=true").json()["explanation"]
    printed = qamoki("judge", "macaron", "carton").stdout
    assert len(explanation["links"]) == 2
    for ruling in explanation["links"]:
        assert all(
            text in printed for text in (ruling["heading"], ruling["reason"], *ruling["notes"])
        )


def test_a_plea_is_heard(client):
    ask = "/api/judge?a=banane&b=corbeau&explain=true&lang=fr&because="
    answer = client.get(f"{ask}c'est jaune").json()
    assert (answer["idea"]["plea"]["a"], answer["idea"]["plea"]["b"]) == ("accepted", "refused")
    assert "ne tient pas pour « corbeau »" in answer["explanation"]["links"][1]["notes"][0]
    assert "plea" not in client.get(ask).json()["idea"]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("judge", "the card on the table."),
        ("judge?a=chat", "the card played."),
        ("judge?a=&b=chat", "the card on the table."),
        ("judge?a=chat&b=%20%09", "the card played."),
        ("judge?a=chat&b=" + "a" * 10_000, "too long"),
        ("judge?a=chat&b=chien&strictness=harsh", "strict, normal, lenient"),
        ("judge?a=chat&b=chien&strict=maybe", "true, false"),
        ("judge?a=chat&b=chien&lang=de", "fr, en"),
        ("judge?a=chat&lang=fr", "Il manque"),
        ("joker?a=chat&b=chien&joker=surmoki", "the announced word."),
        ("joker?a=chat&b=chien&via=loup", "surmoki, pasmoki"),
        ("judge?a=chat&b=chien&exact=c", "a, via, b"),
        ("complete", "the start of the word."),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_parameter_gets_a_reason(client, query, reason):
    response = client.get(f"/api/{query}")
    assert response.status_code == 400
    assert reason in response.json()["error"]


@pytest.mark.parametrize("text", ["%00", "%FF%FE", "%ED%A0%80", "%E2%80%8B", "%25", "'", "{a}"])
def test_odd_text_is_answered_as_unreadable(client, text):
    answer = client.get(f"/api/judge?a={text}&b=chat&explain=true").json()
    assert answer["syllable"]["verdict"] == answer["idea"]["verdict"] == "unknown"
    assert answer["explanation"]["doubts"][0]["field"] == "a"
    assert client.get(f"/api/complete?prefix={text}").json() == {"words": []}


def test_completion_ignores_accents_and_case(client):
    assert "éléphant" in client.get("/api/complete?prefix=ELEP").json()["words"]


@pytest.mark.parametrize("path", PATHS)
def test_a_foreign_host_is_refused(client, path):
    assert client.get(path, headers={"host": "example.test"}).status_code == 400
    assert client.get(path, headers={"host": "localhost:8440"}).status_code != 400


@pytest.mark.parametrize("path", PATHS)
def test_nothing_is_served_without_the_key(path):
    client = client_of(key=KEY)
    assert client.get(path).status_code == 403
    for wrong in ("", "é", KEY[:-1], KEY + "s"):
        assert client.get(path.partition("?")[0], params={"key": wrong}).status_code == 403
    assert client.get("/", params={"key": KEY}).status_code == 200
    assert client.get(path).status_code != 403


def test_a_program_is_told_which_parameter_is_at_fault(client):
    assert client.get("/api/judge?a=chat").json()["parameter"] == "b"


def test_only_the_page_itself_may_change_the_table_s_file(client, qamoki, home):
    rule = "/api/rule?a=melodie&b=cormoran&link=idea&verdict=accepted"
    assert client.get(rule).status_code == 405
    for origin in ("http://example.test", "http://127.0.0.1:1", "null"):
        assert client.post(rule, headers={"origin": origin}).status_code == 403
    assert client_of(key=KEY).post(rule).status_code == 403
    assert not home.exists()
    assert client.post(rule, headers={"origin": "http://127.0.0.1"}).status_code == 200
    assert qamoki("rulings", "list", "--json").records == [
        {"row": 1, "a": "mélodie", "b": "cormoran", "link": "idea", "verdict": "accepted"}
    ]


def test_requests_store_nothing(client, home):
    for path in PATHS:
        client.get(path)
    for method in ("POST", "PUT", "DELETE"):
        assert client.request(method, "/api/judge?a=chat&b=chien").status_code == 405
    assert not home.exists()


def test_a_ruling_made_while_serving_applies_at_once(client, qamoki):
    query = "/api/judge?a=melodie&b=cormoran"
    assert client.get(query).json()["idea"]["verdict"] == "refused"
    qamoki("rulings", "add", "melodie", "cormoran", "--verdict", "accepted")
    assert client.get(query).json()["idea"]["verdict"] == "accepted"

    house_file().write_text("{")
    assert client.get(query).status_code == 503
    assert "damaged" in client.get(query).json()["error"]
    house_file().unlink()
    assert client.get(query).json()["idea"]["verdict"] == "refused"


@pytest.mark.parametrize(
    ("path", "status", "code", "said"),
    [
        ("/api/judge?a=chat", 400, "missing_parameter", "manque"),
        ("/api/judge?a=chat&b=chien&lang=de", 400, "not_a_choice", "doit"),
        ("/api/judge?a=chat&b=chien&lang=en", 503, "damaged_house", "is damaged"),
        ("/api/judge?a=chat&b=chien", 503, "damaged_house", "est abîmé : le texte s'arrête"),
        ("/nowhere", 404, "not_found", "rien à cette adresse"),
    ],
)
def test_an_error_has_a_code_and_speaks_the_language_of_the_browser(home, path, status, code, said):
    client = client_of()
    if status == 503:
        home.mkdir()
        house_file().write_text("{")
    response = client.get(path, headers={"accept-language": "de-DE, FR;q=0.8"})
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert said in response.json()["error"]
