# Ready-made wars and people, all fictional.

# The title and the two sides.
war = { $number ->
   *[0] The Salt War | Coastal League | Uplands
    [1] The War for the Pass | Northern Union | Erra Valley
    [2] The War of Two Banks | Left Bank | Right Bank
    [3] The Autumn Troubles | Republic | Crown
    [4] The Coal War | Free Towns | Hill Country
    [5] The Island War | Archipelago | Mainland
}
# One word each, and at least twenty of each gender.
names = { $gender ->
    [female]
        Anna Vera Ida Irma Kira Clara Leah Lydia Maya Martha Mira Nina Nora Rita Rosa Sophia Theresa Ella Emma Una
        Agatha Dora Eva Zoe Inga Lina
   *[male]
        Adam Anton Arthur Bruno Victor Gregor David Elias Karl Leo Luka Mark Matthias Miron Oscar Paul Robert Timon Felix Emil
        Jan Hector Nathan Otto Simon Thomas
}
# One word each, the same for both genders, and at least forty.
surnames =
    Korn Veil Kim Arden Brant Virta Gall Dorn Zorn Ilk Kalm Lark Mertz Nord Ort Palen Rhyne Sayle Thorne Ulm
    Falk Holm Zwill Still Earle Yarrow Berne Varga Grey Dalk Inge Crane Lind Moren Nate Osten Raud Sell Talm Frost
    Hein Shorn Edel Just Aske Bayle Vance Garth Irt Lane

file-name = Chasha { $title }
