"""One module for each `OwedKind` that is a message. `bot.delivery.kind` has the contract."""
