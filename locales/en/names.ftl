# Ready-made wars, all fictional, and the words that a host's list of names is read by.

# The title and the two sides.
war = { $number ->
   *[0] The Salt War | Coastal League | Uplands
    [1] The War for the Pass | Northern Union | Erra Valley
    [2] The War of Two Banks | Left Bank | Right Bank
    [3] The Autumn Troubles | Republic | Crown
    [4] The Coal War | Free Towns | Hill Country
    [5] The Island War | Archipelago | Mainland
}
# These fit both centuries, and are short for the lobby's card.
war-premise = { $number ->
   *[0] The salt is dug in the hills and shipped from the coast. The treaty on tolls has run out, and nobody has signed another.
    [1] One road crosses the range. For a hundred years it was everyone's; now it has two barriers.
    [2] The flood moved the river, and the river was the border. They are checking papers on the bridge.
    [3] The king is dead, and parliament has not sworn to the heir. There are two governments, and both are calling people up.
    [4] One people owns the mines, the other the ground above them. The coal stopped coming just before the cold.
    [5] The lighthouse on Far Shoal stands on two charts under two flags. The ferry no longer runs.
}
# Two to a war. Each speaks of its own side alone, because the other may be renamed.
war-side = { $number ->
   *[0] Seven ports where all is written down and haggled over.
    [1] Pits and pastures. Few words, long memories.
    [2] Timber, ore and six months of winter. They like order.
    [3] Orchards and terraces, where everyone is a cousin.
    [4] Low and often flooded. Houses on stilts, a boat at each.
    [5] High and chalky. Granaries, fairs and bell towers.
    [6] The capital and the mills. They argue, and then they vote.
    [7] Estates and garrisons. An oath is taken once.
    [8] Guilds, exchanges, and a charter in every town hall.
    [9] Pit villages, where the eldest has the last word.
    [10] A hundred islands. Children swim before they read.
    [11] Ploughland and railways. Not all have seen the sea.
}

# The labels in a pasted list of names. A list is read by those of all languages.
pasted-men = m male males man men men's boys masculine
pasted-women = f w female females woman women women's girls feminine
pasted-surnames = surname surnames last family
pasted-filler = name names first given full list of for and
# First names whose endings mislead.
pasted-male-names = Ilya Nikita Luka Luca Joshua Ezra Mustafa Musa Yakov
pasted-female-names = Mary Jane Anne Ann Alice Emily Elizabeth Margaret Helen Sarah Hannah Ruth Esther Rachel Susan Karen Catherine Katherine Kate Claire Grace Rose Lucy Sophie Charlotte Chloe Zoe Amy Lily Ingrid Astrid Carmen Judith Edith Agnes Irene Eleanor Jennifer Nicole Michelle Marie Julie Eve

file-name = Chasha { $title }
