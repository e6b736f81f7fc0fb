# The next generation: its invitation, the families in the lobby, and an heir's Creation and sheet.

key-next-generation = Next generation
key-heirs-again = Gather the heirs again
heir-panel = “Next generation” is the same world twenty years on, played by these characters' heirs. The rules and the dice are the same.
heir-invitation = Twenty years have passed, and the host calls the next generation to a new war.
heir-join = Join: { $link }
heir-era = The next generation, twenty years on.

## Families

family-offer = You can play an heir of { $parent }.
family-own = You are of the family of { $parent } ({ $fate }). You may change sides.
family-none = You start with no family, but can take a free one.
family-question = { $any ->
    [yes] Whose heir will you be? A family gives a surname, a keepsake and a line from its posts. It does not touch the dice.
   *[no] No family is free.
}
family-line = <b>{ $name }</b> · { $side } · { $fate }
family-reclaimed = The player whose family you had taken is back, and has it again. Pick another, or start with none.
family-renamed = A player of an earlier war has asked the bot to forget them, and one family has changed its surname. Its heir is now <b>{ $name }</b>.
key-families = Pick a family
key-family-none = No family

## Creation

heir-descent = { $kinship ->
    [niece] You are a niece or a nephew of { $parent }.
    [pupil] You are a pupil of { $parent }.
    [survivor] You are { $name }, the one whom { $parent } left behind.
   *[child] You are a child of { $parent }.
}
heir-told = { $exit ->
    [starved] At home they said, “Those were hungry years.” They never said whose fault it was.
    [succumbed] The family was told that the doctors had done all they could.
    [mad] At home they said, “Away for a cure.” Nobody gave the address.
    [unfeeling] At home they said, “Living somewhere else now.” No letters came.
    [imprisoned] The children were told, “Away for work.” The parcels were packed at night.
    [shot] The family got a paper: “Struck off the unit's roll.” There was no pension.
    [killed_in_battle] The family got a paper: “Fell in battle.” It does not say where the grave is.
    [killed_in_rear] The family was told, “Killed behind the lines, and did not suffer.”
    [executed] The family got a paper: “Missing.” No other ever came.
   *[murdered] The family was told, “An accident.” The war was over by then.
}
heir-told-alive = { $g ->
    [female] She
   *[male] He
} came through the war, and said little of it at home.
heir-keepsake = Keepsake: { $keepsake }.
heir-line = The family remembers these words: <i>{ $line }</i>
heir-family = Family: { $descent }.
key-heir-kinship = Kinship
key-heir-keepsake = Keepsake
key-heir-line = Words
key-heir-no-line = None
key-heir-return = Back to the family
key-heir-kin = { $kinship ->
    [niece] Niece or nephew
    [pupil] Pupil
   *[child] Son or daughter
}
heir-ask-kinship = What are you to { $parent }?
heir-ask-keepsake = What has the family handed down to you? For now it is { $keepsake }. Pick another or write your own, up to { $limit } characters.
heir-ask-line = Which words of { $parent } does the family remember?
heir-numbered-line = { $number }. <i>{ $line }</i>
heir-ready-keepsake = { $number ->
    [1] the key of the old house
    [2] a coat button
    [3] an unsigned photograph
    [4] a tin mug
    [5] a pocket knife
    [6] a notebook with no cover
    [7] a woollen scarf
    [8] a mouth organ
    [9] cracked spectacles
    [10] a one-way ticket
    [11] a pack two cards short
    [12] a bundle of letters
    [13] a wooden spoon
    [14] half a chess set
    [15] a ring that does not fit
   *[0] a stopped watch
}
