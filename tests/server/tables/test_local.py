"""The server inside a game, on the game's own store."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from mextrain import Match, Rules
from mextrain.server.tables.local import LocalServer
from mextrain.store import GameKind, Store, StoreError, hosted
from tests.server.tables.clients import SMALL, Guest, open_table, play_round, refusal, step
from tests.store.test_disk_trouble import write_lock


@pytest.fixture
def serve(home, unhurried, deal):
    servers = []

    def serve(match_id=None, port=0):
        servers.append(LocalServer(hosted.HostedTable(home, match_id)))
        servers[-1].start("127.0.0.1", port)
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


def lobby(server):
    """The host, and the person at its computer."""
    token, own = secrets.token_hex(16), secrets.token_hex(16)
    seats = [{"name": "Al", "token": own}, None, {"name": "Comet", "level": "easy"}]
    table = server.open(token, Rules(players=3, **SMALL), seats, pace="instant")
    link = f"http://127.0.0.1:{server.port}/t/{table}/"
    return Guest(link, token), Guest(link, own)


def test_guests_are_told_when_the_host_leaves_and_go_on_another_evening(serve, home):
    server = serve()
    host, al = lobby(server)
    jo = Guest(host.link)
    jo.join("Jo")
    jo.act("ready")
    assert al.act("ready")["phase"] == "lobby"
    first = host.host("start")["at"]
    step([al, jo])
    window = server.link(host.link.split("/")[-2], id)
    window.layout["racks"] = {"0": "secret"}
    window.keep_layout().result()
    view = jo.wait_for(lambda state: state["view"]["turn"] != 2)["view"]
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(jo.state, jo.last["v"])
        time.sleep(0.1)
        server.stop()
        assert poll.result()["phase"] == "closed" and "secret" not in "".join(jo.texts)
    with pytest.raises(httpx.ConnectError):
        jo.state()

    with closing(Store.open(home)) as store:
        (game,) = store.games()
        saved = store.load(game.id)
        assert saved.kind is GameKind.HOSTED and hosted.waiting_lobby(home) is None
        with pytest.raises(StoreError):
            store.export(game.id)
        again = serve(game.id, server.port).link(hosted.table_id(saved), id)
        assert jo.state()["view"] == view and again.layout == {"racks": {"0": "secret"}}
        al.state()
        play_round([al, jo])
        host.host("next")
        play_round([al, jo])
        record = json.dumps(jo.state()["record"])
        assert store.export(game.id).label.id == Match.from_json(record).label.id
        assert host.host("again")["phase"] == "lobby" and jo.state()["you"] == 1
        assert host.host("start")["at"] != first and step([al, jo])
        assert [game.is_over for game in store.games()] == [False, True]


def test_a_lobby_comes_back_on_the_same_link(serve, home):
    server = serve()
    jo = Guest(lobby(server)[0].link)
    jo.join("Jo")
    server.stop()
    serve(port=server.port).link(hosted.waiting_lobby(home)["id"], id)
    assert (jo.state()["phase"], jo.last["you"]) == ("lobby", 1)


def test_someone_who_knocks_gets_the_link_only_if_the_host_admits_them(serve):
    server = serve()
    address = f"http://127.0.0.1:{server.port}"
    jo, mo = Guest(f"{address}/"), Guest(f"{address}/")
    assert refusal(jo.request, "GET", "hello").kind == (404, "no_table")
    host, al = lobby(server)

    def knock(guest, name):
        return guest.request("POST", "knock", json={"protocol": 1, "name": name})

    assert jo.request("GET", "hello") == {"protocol": 1, "free": 1}
    assert knock(jo, "Jo") == knock(mo, "Mo") == {"status": "waiting", "link": None}
    first, second = host.state()["waiting"]
    assert (first["name"], second["name"], al.state()["waiting"]) == ("Jo", "Mo", [])
    host.host(f"admit:{first['number']}")
    assert host.host(f"refuse:{second['number']}")["waiting"] == []
    assert knock(mo, "Mo") == {"status": "refused", "link": None}
    assert f"{address}/{knock(jo, 'Jo')['link']}" == host.link
    host.host("lock")
    assert refusal(knock, mo, "Mo").kind == (404, "no_table")
    assert refusal(open_table, address).kind == (403, "not_allowed")


def test_a_port_that_is_taken_is_an_os_error(serve):
    with pytest.raises(OSError):
        serve(port=serve().port)


def test_a_move_refused_for_a_locked_database_is_not_there_after_a_restart(serve, home):
    server = serve()
    host, al = lobby(server)
    jo = Guest(host.link)
    jo.join("Jo")
    jo.act("ready")
    al.act("ready")
    host.host("start")
    jo.wait_for(lambda state: state["view"]["turn"] != 2)
    before = jo.state()["view"]
    mover = next(guest for guest in (al, jo) if guest.state()["view"]["legal"])
    with write_lock(home):
        assert refusal(lambda: step([mover])).kind[0] == 503
    assert jo.state()["view"] == before
    server.stop()
    with closing(Store.open(home)) as store:
        saved = store.load(store.games()[0].id)
    serve(saved.id, server.port).link(hosted.table_id(saved), id)
    assert jo.state()["view"] == before
