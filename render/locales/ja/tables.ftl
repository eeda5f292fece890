## What a table is called

title-numbered = { $game } { $number }
title-players = { $table }：{ $players }
title-versus = {" 対 "}
title-computers = { $count ->
    [1] コンピューター
   *[other] コンピューター{ $count }人
}
