# The computer's characters.

# The computer's characters: a living, one thing more, and a temper.
computer-living = { $number ->
   *[0] Drives a tram on the ring line and knows every morning passenger by sight.
    [1] Keeps a bakery by the station and gets up at four.
    [2] Teaches geography in a school where the map is older than the pupils.
    [3] Mends clocks in a workshop left by a grandfather.
    [4] Carries the post to three villages and one farm.
    [5] Works the night shift at the telegraph office.
    [6] Doctors cows and horses all over the district.
    [7] Keeps the books of a sawmill in its third year of losses.
    [8] Plays the piano before the films at the cinema.
    [9] Sells apples from the family orchard at the market.
    [10] Sets type for the town paper and reads the news before anyone.
    [11] Takes the ferry from bank to bank, twelve crossings a day.
    [12] Studies medicine, and washes the hospital floors at night.
    [13] Sews to order: for weddings, for funerals and, since the spring, greatcoats.
    [14] Lends out books at the factory library.
    [15] Keeps bees and comes to town only on Saturdays.
    [16] Works the points at a junction where no train stops.
    [17] Takes passport photographs in a studio on the high street.
    [18] Builds stoves and signs each one on the inside.
    [19] Weighs out powders at the chemist's and knows who in town cannot sleep.
}
computer-detail = { $number ->
   *[0] Lives with a mother whose sight is failing.
    [1] Has been saving five years for a trip to the sea.
    [2] Is bringing up a dead sister's daughter.
    [3] Writes to someone on the other side and hides the letters.
    [4] Is building a house; only the roof is left.
    [5] Does not speak to a brother, and neither remembers why.
    [6] Loses at chess to the same neighbour every Sunday.
    [7] Is paying off a father's debt.
    [8] Writes poems and shows them to nobody.
    [9] Feeds a lame dog and denies owning it.
    [10] The wedding is set for the autumn.
    [11] Sings in a choir, in the second row.
    [12] Keeps a ticket to the capital, bought ten years ago.
}
computer-temper = { $temperament ->
    [hawk] { $number ->
       *[0] Believes in duty and forgives nobody's weakness.
        [1] First into a fight, and never leaves a friend behind.
        [2] Likes order, marches and clear commands.
    }
    [dove] { $number ->
       *[0] Cannot say no, and is afraid of gunfire.
        [1] Makes peace between neighbours and carries spiders outside.
        [2] Pities everyone, even those who do not deserve it.
    }
   *[schemer] { $number ->
       *[0] Knows the price of everything, and where the door is.
        [1] Smiles at everyone and trusts no one.
        [2] Has a knack of being on the right side in time.
    }
}
