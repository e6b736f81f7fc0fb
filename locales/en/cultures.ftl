# The peoples of the ready-made wars, all fictional: two to a war, in the order of the wars and of their sides.
# A name is one word and stands once. A people has at least 22 of each kind. A slash parts a man's surname from a woman's.

culture-men = { $number ->
   *[0]
        Alvis Bastil Velmar Darien Elan Fabris Illar Lavir Leandor Mariel Nilven Olias Selim Tavian Emris Zhyusten
        Xavius Yulen Silvar Orel Kelian Pellam Livon
    [1]
        Brogar Vark Gartan Gorm Dagmir Zarg Kertum Korv Krod Murdan Norrik Odram Radd Skorven Tungar Urg Hrodan Erk
        Yardug Shtarm Burhad Trogl
    [2]
        Aivald Byarn Vendal Geir Dalvik Einvar Eskil Farulf Haldan Ingmund Yorven Knud Leif Magnar Nyord Olgrim Reivik
        Svein Torkel Ulv Sigvald Asger
    [3]
        Arren Bettan Virras Gaisk Derron Echar Zurian Inyak Kettil Lissandr Mikel Nerrak Ollar Pachis Rissan Sabiat
        Telmar Unai Ferrim Hosen Chemar Ander
    [4]
        Boresh Vadimir Gavil Dobran Zhavor Zavish Kreshan Ladomil Mirchan Nezhat Ostoi Radesh Svetan Tihomil Ulash
        Cheslan Zbyh Velesh Dragosh Lyuben Tsvetosh Godimir
    [5]
        Amun Badir Vahim Gelum Jamal Zenub Idram Kamut Lodan Munir Nahum Ombar Ramud Sanuf Udham Hamdun Yumar Ebnum
        Fadum Shemal Kebir Assum
    [6]
        Benk Vix Gilbern Dax Zekt Kester Klem Lotar Mert Nilt Osvik Pirt Rents Stellan Tod Flinn Edvik Yust Henrik Shpet
        Tilman Axen
    [7]
        Avelius Benedor Vastian Geliodor Domitsius Emerik Zenobius Isidal Kassian Klarens Leontius Lyutsius Maxentsius
        Nerest Oktav Orsival Remigius Severyan Tibald Urban Florent Yustian
    [8]
        Antsel Brits Ventslav Ditts Eberhart Zigbold Ioahim Kurts Lottsen Morits Niklas Otmar Partsival Rupreht Stants
        Till Ulrih Fridel Haints Yurgen Shult Klaus
    [9]
        Azgur Bahtan Vardaz Dzagai Zangir Ihal Kahur Lagaz Mazgut Nodah Ozbar Rahmaz Sagdul Tuzgai Ugruh Hazret Tsagol
        Chermen Eldah Shavdar Johan Bekzat
    [10]
        Alakai Vaimar Ilang Keon Loanai Maol Meokan Nalui Oahim Paolan Ruakai Toan Ulanei Haloam Emai Kianuf Teval
        Morang Anuel Punai Kail Noem
    [11]
        Astor Bodrat Brestan Veld Gedor Gradim Domar Zodan Istrat Kedmon Lodvig Mostar Nodrik Ostren Predrag Rodgar
        Stedius Todor Ustim Holm Faddei Erdvin
}

culture-women = { $number ->
   *[0]
        Alvia Belta Vivyena Delia Eleya Fiora Ilina Lavinya Loreta Melvia Nissa Oleana Ralia Selma Solveya Tavita Evia
        Livena Zhyulyena Yunia Klarissa Marietta
    [1]
        Brida Varda Gerta Gudruna Dagra Dorteya Zarta Kirga Krumhilda Magra Norgita Ordva Ragneda Skarda Turga Ursa
        Harta Hedviga Edra Yarga Bergita Tordisa
    [2]
        Ailda Birna Veina Geirida Dagnia Eilva Freida Haldisa Ingrida Yorna Kaisa Leiva Malfrida Neya Olrika Rungerda
        Sveya Tyura Ulvia Signa Asta Solveiga
    [3]
        Arrancha Betta Virrena Garbinya Dessa Edurna Zella Itsara Kettania Loreya Maita Nereya Olaya Pellara Soraida
        Tirra Ushuya Felissa Hosuna Charra Amaya Iratta
    [4]
        Bazhana Veisha Gayasha Dobrava Zhelyana Zoritsa Ilasha Kalinia Lyubisha Mazhena Nezhana Ozhega Radmila Senisha
        Taisha Ushana Yazhka Cheslava Tsvetana Danusha Zbina Velimira
    [5]
        Amna Bamia Vemla Gulma Damira Zumra Imana Kumia Lamisa Munna Nadima Omia Rumeisa Samnia Tumara Umaya Hemna
        Yumnia Fatuma Shamsa Elmuna Jumana
    [6]
        Bekta Gita Dekla Zenta Kirsa Lizbeta Mika Netta Odda Pelta Revka Stina Teklinda Flita Eda Yutta Helta Briska
        Agda Tilda Ivetta Shelta
    [7]
        Adeliana Beatrisa Gonorata Doremia Evelina Estella Zefira Isadora Kassilda Klementsia Leonora Lyutsilla
        Martselia Nerina Oktavia Orelda Rozamunda Selesta Teodolina Ursula Floretta Perpeta
    [8]
        Antseta Britsia Valburga Gretta Doritsa Elza Zuzanna Iltsa Kunigunda Lottsa Minna Ottilia Pauletta Ruzalda
        Sibilla Trauda Ulritsa Hilda Tsetsilia Yulitta Sharlota Gizela
    [9]
        Azga Bahria Vahna Gizra Dzuna Zuheira Iheta Kaheta Lazga Madzina Nazira Ozda Ruhsana Sahna Tamrida Uzra Hazeta
        Tsisana Chahra Ezgia Shorena Jaha
    [10]
        Aiola Vaela Iolana Keonya Laina Maeva Nalania Oila Pualeya Ruana Taera Teura Uila Hinateya Eola Kiela Aloheya
        Noheya Anueta Lilinoya Meila Haunana
    [11]
        Avdena Bodria Gorvena Gradislava Dorna Zodia Kedrina Medora Nodeta Brestia Rovena Stoyana Ustina Fodra Horenta
        Erdeya Yarmila Shedra Tverdena Gostyana Predslava Velesta
}

culture-surnames = { $number ->
   *[0]
        Aravel Bonvil Ventis Dyumaren Esel Falaris Ilaver Kalven Laruz Lorian Mervil Navyer Orsel Pelleren Ravenal
        Sabris Tavenar Viras Zholven Klavis Yumel Onfler
    [1]
        Arkrat Bordag Vardrum Gronak Dorbat Dragmar Zorkan Kargud Krumm Norgast Orgat Rudrak Skorn Targut Tormak Urgard
        Hadrum Erdrat Shtark Yarbag Brokk Zhurgat
    [2]
        Aisgren Byerkdal Valmark Geirstad Dalgeim Eidsvol Falk Holmkvist Ilstryom Kalgren Lindholm Molvik Normark Olsund
        Reinstad Selberg Steinvik Talheim Ulfsen Eklund Yungdal Asplund
    [3]
        Abarra Belosan Vidal Garait Dunchaga Eskuer Zuval Idarra Ketalda Linares Mendiola Nagor Osarren Penyas Romeda
        Segura Tolosar Unsaga Falkon Hiles Echart Lukarra
    [4]
        Berezhan/Berezhana Velezh Goreshar Dubrak Zhilesh Zaluzh Iveshan/Iveshana Kolodar Loznyash Nevesh Olshan/Olshana
        Pelezhar Rechnar Sitozh Toropash Holmezh Chereshan/Chereshana Shelesh Yarmozh Vodyar Zbruzh Mlinar
    [5]
        Abund Bamrat Velum Garnub Jemal Zarun Imrad Kalund Lumbar Marum Nubar Olund Pembur Ramzun Sambul Timrad Faruk
        Embar Hadum Shamun Yumbat Dumral
    [6]
        Bexter Vitt Galton Dix Zelts Krants Kestner Lint Melt Nox Okker Pelton Rist Salter Strix Tarst Firk Ekkert Yunx
        Holt Shpilt Brink
    [7]
        Almont Brissar Veramont Granvil Delakur Egremon Falkoner Izambar Klarenval Korvinyak Lamber Lorimont Montegar
        Nevil Orleal Perigor Rozmer Tremul Ulmont Estevan Shatilon Zherval
    [8]
        Ashbruk Baltser Vildhof Goltsman Damm Elbah Zaltsger Inntal Kolbruk Launits Meltser Noiburg Ottervald Rinkel
        Stalbruk Tits Ulmah Holtsner Shteibah Yungvirt Shvartsl Knauf
    [9]
        Agdzar/Agdzara Bahtur Vazgel Gudzai Darzan/Darzana Zangez Irhaz Kabzul Lahtar/Lahtara Murzag Nagdai Orhuz
        Ruzgar/Ruzgara Sabduh Tarhel Tugzai Urzan/Urzana Hadzur Tsugat Chabgar/Chabgara Erzum Jugel
    [10]
        Aumana Vaikol Iomai Kealoh Leikan Maukeya Moalan Naupak Noakai Oamar Peolai Pualan Raumat Roakeya Taumal Tiakana
        Uamei Haukan Eolai Ikavan Mahoel Ohalei
    [11]
        Arbost Bergash Velgard Gardosh Dorvat Zelvost Irdan Karmaz Langor Malvik Mergost Narvad Olgerd Ramvold Seldor
        Tarvit Urmost Fergal Harvat Eldost Yastrem Shedvar
}
