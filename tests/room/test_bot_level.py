from tests.room.hosts import Host


def levels_after_change_table(host, level):
    for command in "start", "stop", "reopen":
        host.send(1, command)
    host.send(1, "configure", settings={"bot_level": level})
    host.send(1, "start")
    return [seat.bot for seat in host.room.seats]


def test_a_new_level_goes_for_the_bots_already_seated():
    assert levels_after_change_table(Host("Ana", "Ben"), "hard") == [None, None, "hard", "hard"]


def test_a_bot_that_was_given_its_own_level_keeps_it():
    host = Host("Ana")
    host.send(1, "set_seat", seat=2, bot="master")
    assert levels_after_change_table(host, "normal") == [None, "normal", "master", "normal"]


def test_the_level_can_change_twice_but_not_for_a_bot_just_picked():
    host = Host("Ana")
    for command in "start", "stop", "reopen":
        host.send(1, command)
    host.send(1, "set_seat", seat=1, bot="easy")
    for level in "hard", "normal":
        host.send(1, "configure", settings={"bot_level": level})
    assert [seat.bot for seat in host.room.seats] == [None, "easy", "normal", "normal"]
