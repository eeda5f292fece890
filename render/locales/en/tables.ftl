## What a table is called

title-numbered = { $game } { $number }
title-players = { $table }: { $players }
title-versus = {" v "}
title-computers = { $count ->
    [1] Computer
   *[other] { $count } computers
}
