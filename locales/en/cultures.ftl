# The peoples of the ready-made wars, all fictional: two to a war, in the order of the wars and of their sides.
# A name is one word and stands once. A people has at least 22 of each kind. A slash parts a man's surname from a woman's.

culture-men = { $number ->
   *[0]
        Alvis Belis Velis Dalis Elan Felan Illan Lavis Leran Lian Maris Melan Nalis Nelan Olis Ravis Selan Solis Tavis
        Telan Valis Eris Lemis
    [1]
        Brogar Vark Gart Gorm Darg Dorm Zarg Kert Korv Krod Marg Murg Norg Orm Radd Rork Starg Tung Urg Horg Harg Erk
    [2]
        Aivald Bervald Vendal Geirald Dalvik Einvar Eskald Farvik Halvik Heidal Ingval Yorven Kelvar Leivik Malvik
        Neivar Olvald Reivik Sveidal Teivald Ulvar Eidvik
    [3]
        Arren Bettan Virron Gellon Derron Ettar Zarren Innar Irron Kettan Korren Lissan Merron Mittar Nerren Ollar
        Perren Rissan Sarren Tellar Urren Ferron
    [4]
        Boresh Vadesh Veresh Gavesh Daresh Dorish Zhavesh Zavish Ilesh Kavesh Ladish Loresh Maresh Mirish Nadesh Ovesh
        Radesh Savish Tadesh Tivash Ulesh Yavosh
    [5]
        Amun Badum Benum Vamun Gelum Damun Dorun Zenum Ilum Kamun Kedum Lamun Lodum Manum Melun Namun Odum Ramun Sanum
        Tamun Udim Hamun
    [6]
        Benk Vix Gil Dax Dex Zekt Kest Klem Lex Lentz Mex Nilt Pirt Rik Rentz Silt Stet Til Tod Fil Flin Edvik
    [7]
        Avelius Benedius Vasterius Gelerius Demerius Dorinius Emerius Zenorius Isidius Cassidius Clarentius Leodius
        Lucerius Mavrentius Nerestius Octarius Orsentius Remidius Severius Tibaldius Ursenius Florentius
    [8]
        Antzel Britz Ventzel Grentz Dintzel Etzel Zitzel Itzel Kortzel Lotzen Lutz Mentzel Nitzel Otzen Partzel Rantzel
        Rontzel Stantzel Tirtzel Utzel Fentzel Hentz
    [9]
        Azgur Bakhur Vakhtur Gizur Dagur Dzagur Zangur Ikhur Kakhur Lagur Mazgur Nakhur Ozgur Rakhur Sagur Tagur Tuzgur
        Ugur Khazur Tsagur Chagur Ekhur
    [10]
        Alakai Vanai Ilanai Keanai Kelai Loanai Liokai Maolai Manai Meokai Nalai Nokai Olanai Onai Paolai Ranai Ruakai
        Toanai Teokai Ulanai Haloai Emai
    [11]
        Astor Bodor Brestor Vestor Gedor Gostor Dastor Domor Zodor Istor Kedor Lodor Mestor Modor Nodor Ostor Prodor
        Rodor Stedor Todor Ustor Hestor
}

culture-women = { $number ->
   *[0]
        Alvia Velia Delia Elea Felia Ilea Lavia Lelia Malia Melvia Navia Nelia Olvia Ralia Selia Solvia Tavia Telia
        Valia Evia Livena Sivia
    [1]
        Brida Varda Gerta Grida Dagra Dorta Zarta Kerda Krida Magra Merga Norta Ordva Ragna Rogda Sarga Turga Urda Harta
        Hedra Edra Yarga
    [2]
        Ailda Beilda Veina Geira Dalda Eilva Eira Freida Halda Heida Ilva Yolda Keilda Leiva Meilda Neida Olva Reilda
        Sveina Teira Ulda Seida
    [3]
        Arra Betta Virra Gilla Dessa Essa Zella Irra Issa Ketta Korra Lissa Merra Mitta Nerra Olla Pella Rissa Setta
        Tirra Ulla Fella
    [4]
        Bazhana Veisha Velisha Gayasha Damisha Zhaina Zhelyana Zarisha Ilasha Kavisha Liyasha Luasha Mazhena Melisha
        Nezhana Ozhana Raisha Rushana Senisha Taisha Ushana Yazhena
    [5]
        Amna Bamia Vemna Gamia Damia Dumia Zemna Imna Kumia Kemna Lumia Lamna Munna Menda Numia Omna Rumia Samnia Tumia
        Umia Hemna Yumna
    [6]
        Bekta Vikta Gita Dekla Dixa Zenta Kirsa Kelda Lekta Linta Mika Nekta Nixa Pelta Revka Rikta Sikta Tekla Tixa
        Fida Flita Eda
    [7]
        Adeliana Beatrina Valentia Galiana Doremia Eveliana Estelia Zefirina Isadia Kassiana Klementzia Leonora Lutziana
        Martzelia Neriana Oktaviana Oreliana Rozamia Selestia Teodolia Ursulia Floriana
    [8]
        Antzeta Britzia Viletta Gretta Doritza Eltzeta Zuzetta Iltza Klavetta Litzeta Lotza Mirtza Minetta Niltzeta
        Oletta Pauletta Rantzeta Ruzetta Siltza Tiltza Ulritza Feletta
    [9]
        Azga Bakhra Vakhna Gizra Dakhra Dzuna Zukhna Ikhna Kakhna Lakhra Mazra Nazga Ozga Rukhna Sakhna Takhra Tuzga
        Uzra Hazra Tsakhna Chakhra Ezga
    [10]
        Aiola Vaela Iola Kaila Keola Laina Leona Maela Meola Moela Naola Noela Oila Paela Puala Raila Ruana Taela Teola
        Uila Haola Eola
    [11]
        Avdena Bodena Veldena Gorvena Gradena Dorena Zodena Istena Kedena Lodena Medena Mostena Nodena Ostrena Brestena
        Rovena Sadena Stodena Todena Ustena Fodena Horena
}

culture-surnames = { $number ->
   *[0]
        Aravel Benel Venel Dorel Esel Farel Ilavel Kavel Larel Lorel Marel Mirel Navel Norel Orsel Ravenel Savel Sorel
        Tavel Tirel Virel Embel
    [1]
        Arkrat Bordat Vardrat Gronak Dorbat Dragat Zorkat Kargat Korbat Krumak Margat Norgat Orgat Ragmat Rudrat Skorat
        Targak Tormat Urgat Hadrat Hornat Erdrat
    [2]
        Aisgren Bergren Valmark Geirmark Dalgeim Eidmark Falgren Halmark Heigren Ilmark Kalgren Leinmark Molgren Normark
        Olgren Reinmark Selgren Steinmark Talmark Ulgren Veigren Elmark
    [3]
        Abarra Belarra Vidarra Geldarra Dunarra Eskarra Zuvarra Idarra Ketarra Linarra Mendarra Nagarra Osarra Penarra
        Romarra Segarra Tolarra Unarra Falarra Hilarra Echarra Lukarra
    [4]
        Berezhan/Berezhana Velezhan/Velezhana Goreshan/Goreshana Dubeshan/Dubeshana Zhileshan/Zhileshana
        Zaluzhan/Zaluzhana Iveshan/Iveshana Kolezhan/Kolezhana Lozeshan/Lozeshana Merezhan/Merezhana Nevezhan/Nevezhana
        Oleshan/Oleshana Polezhan/Polezhana Recheshan/Recheshana Sitozhan/Sitozhana Torozhan/Torozhana Uveshan/Uveshana
        Holeshan/Holeshana Chereshan/Chereshana Shelezhan/Shelezhana Yaroshan/Yaroshana Vodeshan/Vodeshana
    [5]
        Abund Bamund Velund Garund Delund Domund Zarund Imund Kalund Kemund Lomund Marund Melund Narund Olund Pelund
        Rolund Samund Talund Timund Farund Emund
    [6]
        Bexter Vitter Galter Denter Dixter Zelter Kanter Kester Linter Melter Nester Oxter Pelter Rister Ronter Salter
        Sinter Tarster Tilter Firster Felter Ekter
    [7]
        Almont Brimont Veramont Grimont Delmont Egremont Falmont Izamont Klarimont Koramont Lamont Lorimont Miramont
        Nevamont Orlamont Perimont Rozmont Salmont Tremont Ulmont Estamont Selvamont
    [8]
        Ashbrook Balbrook Vilbrook Golbrook Dambrook Elbrook Zalbrook Inbrook Kolbrook Linbrook Melbrook Noibrook
        Otterbrook Pelbrook Rinbrook Stalbrook Tinbrook Ulbrook Felbrook Holtzbrook Tsinbrook Shteibrook
    [9]
        Agdzar/Agdzara Bakhtar/Bakhtara Vazgar/Vazgara Gudzar/Gudzara Darzar/Darzara Zangar/Zangara Irkhar/Irkhara
        Kabzar/Kabzara Kudgar/Kudgara Lakhtar/Lakhtara Murzar/Murzara Nagdar/Nagdara Orkhar/Orkhara Ruzgar/Ruzgara
        Sabdar/Sabdara Tarkhar/Tarkhara Tugzar/Tugzara Urzar/Urzara Khadzar/Khadzara Tsugar/Tsugara Chabgar/Chabgara
        Erzar/Erzara
    [10]
        Aumana Vaikana Iomana Kaumana Kealana Laumana Leikana Maukana Moalana Naumana Noakana Oamana Peolana Pualana
        Raumana Roakana Taumana Tiakana Uamana Haukana Hoalana Eolana
    [11]
        Arbost Bergost Velgost Gardost Dorvost Dragost Zelvost Irdost Karmost Langost Malvost Mergost Narvost Olgost
        Pardost Ramvost Seldost Tarvost Urmost Fergost Harvost Eldost
}
