export const waystones = `command /setwaystone <text>:
    permission: waystones.admin
    trigger:
        set {waystones::%arg-1%} to location of player
        send "&aWaystone %arg-1% placed."

command /waystone [<text>]:
    trigger:
        if arg-1 is not set:
            send "&bWaystones: &f%indices of {waystones::*}%"
        else if {waystones::%arg-1%} is set:
            teleport player to {waystones::%arg-1%}
            play sound "block.beacon.activate" to player
        else:
            send "&cNo waystone is called %arg-1%."
`;

export const coinPurse = `options:
    starting-coins: 100

on join:
    if {coins::%uuid of player%} is not set:
        set {coins::%uuid of player%} to {@starting-coins}

command /coins:
    trigger:
        send "&6You have %{coins::%uuid of player%}% coins."

command /pay <player> <integer>:
    trigger:
        if arg-2 < 1:
            send "&cPay at least one coin."
        else if {coins::%uuid of player%} < arg-2:
            send "&cYou do not have that many coins."
        else:
            remove arg-2 from {coins::%uuid of player%}
            add arg-2 to {coins::%uuid of arg-1%}
            send "&aYou paid %arg-1% %arg-2% coins."
            send "&a%player% paid you %arg-2% coins." to arg-1
`;

export const dailyRewards = `command /daily:
    trigger:
        set {_id} to uuid of player
        if {daily::last::%{_id}%} is set:
            set {_waited} to difference between {daily::last::%{_id}%} and now
            if {_waited} < 20 hours:
                send "&cYou have already claimed today's gift."
                stop
            if {_waited} > 48 hours:
                delete {daily::streak::%{_id}%}
        add 1 to {daily::streak::%{_id}%}
        set {daily::last::%{_id}%} to now
        set {_emeralds} to min({daily::streak::%{_id}%}, 7)
        give {_emeralds} of emerald to player
        send "&aDay %{daily::streak::%{_id}%}% of your streak."
`;

export const parkourTimer = `on step on gold block:
    set {parkour::start::%uuid of player%} to now
    send action bar "&eGo!" to player

on step on emerald block:
    set {_id} to uuid of player
    {parkour::start::%{_id}%} is set
    set {_time} to difference between {parkour::start::%{_id}%} and now
    delete {parkour::start::%{_id}%}
    send "&aFinished in %{_time}%."
    if {parkour::best::%{_id}%} is set:
        {_time} < {parkour::best::%{_id}%}
    set {parkour::best::%{_id}%} to {_time}
    broadcast "&6%player% set a personal best: %{_time}%."
`;

export const timber = `options:
    tallest-trunk: 32

on break:
    player is sneaking
    "%type of player's tool%" contains " axe"
    "%type of event-block%" contains "log"
    set {_log} to type of event-block
    set {_next} to block above event-block
    loop {@tallest-trunk} times:
        if type of {_next} is not {_log}:
            stop
        break {_next} naturally using player's tool
        set {_next} to block above {_next}
`;
