//! The noun at the head of a side's name: its gender or number, and its declension if that is certain.

use super::{
    Agreement,
    endings::{self, Paradigm},
    spelling::{cut, ends_in, is_among, is_vowel},
};

/// The genitive plural cannot be told from the nominative, so these are listed by its ending.
const THINGS_IN_OV: &str = "города острова берега леса луга снега хутора дома штаты эмираты кланы народы кантоны холмы
    союзы уезды округа порты форты фьорды хребты пески рудники родники ледники заводы советы отряды легионы полки
    пределы регионы районы улусы перевалы утёсы мысы ветра роды";
const THINGS_BARE: &str = "горы долины равнины низины вершины высоты республики державы страны общины коммуны силы воды
    реки скалы шахты лиги марки короны орды бригады дружины окраины войска болота племена знамёна озёра сёла";
const THINGS_IN_EY: &str = "степи моря поля рубежи мечи огни гавани пустоши топи";
const BEINGS_IN_OV: &str = "волки орлы львы вороны соколы драконы казаки рыбаки моряки горняки бедняки большевики
    меньшевики бойцы борцы стрельцы купцы жрецы демократы федералы конфедераты либералы патриоты инсургенты шахтёры
    фермеры варвары бароны эльфы гномы орки пираты викинги воины";
const BEINGS_IN_EY: &str = "медведи рыцари короли егеря стражи";
const FEMININE: &str = "русь сибирь степь цепь сталь даль соль медь твердь рать знать тень гавань падь топь ось артель";
const MASCULINE: &str = "огонь камень корень день уголь кремль лагерь король царь вождь медведь рыцарь";
const NEUTER: &str = "войско озеро дело кольцо крыло небо золото серебро железо болото гнездо море поле солнце сердце
    вече племя знамя пламя";
const BEINGS: &str = "орёл орел волк лев дракон медведь ворон сокол король царь вождь рыцарь император враг противник
    союзник феникс";

/// `known` is what an adjective before the noun has told.
pub(super) fn agreement(word: &str, known: Option<Agreement>) -> Agreement {
    match known {
        Some(known) => known,
        None if plural(word, false).is_some() || word.ends_with(['ы', 'и']) || word == "сша" => Agreement::Many,
        None if is_among(word, NEUTER) || word.ends_with(['о', 'е']) => Agreement::Neuter,
        None if word.ends_with(['а', 'я']) || is_feminine_soft(word) => Agreement::Female,
        None => Agreement::Male,
    }
}

/// With whether it names living beings. None if the rules are unsure.
pub(super) fn declension(word: &str, known: Option<Agreement>) -> Option<(Paradigm, bool)> {
    match agreement(word, known) {
        Agreement::Many => plural(word, known.is_some()),
        Agreement::Female if word.ends_with('ь') => Some((endings::feminine_soft(word), false)),
        Agreement::Female => Some((endings::in_a(word)?, false)),
        Agreement::Neuter => {
            (is_among(word, NEUTER) || ends_in(word, "ство ье ие ище")).then(|| (endings::neuter(word), false))
        }
        Agreement::Male if word.ends_with('ь') && known.is_none() && !is_among(word, MASCULINE) => None,
        Agreement::Male => {
            let animate = is_among(word, BEINGS);
            Some((endings::masculine(word)?.inanimate_if(!animate), animate))
        }
    }
}

fn is_feminine_soft(word: &str) -> bool {
    is_among(word, FEMININE) || ends_in(word, "сть знь вь бь жь чь шь щь")
}

/// `certain` is for a word that is known to be plural: Владения is, Германия is not.
fn plural(word: &str, certain: bool) -> Option<(Paradigm, bool)> {
    let stem = cut(word, 1);
    let (genitive, animate) = match word {
        "земли" => return Some((Paradigm::new("зем", ["ель", "лям", "ли", "лями", "лях"]), false)),
        "люди" | "дети" => return Some((Paradigm::new(stem, ["ей", "ям", "ей", "ьми", "ях"]), true)),
        "края" => ("ёв", false),
        _ if is_among(word, THINGS_IN_OV) => ("ов", false),
        _ if is_among(word, THINGS_IN_EY) || word.ends_with("ости") => ("ей", false),
        _ if is_among(word, THINGS_BARE) || ends_in(word, "ства ицы") => ("", false),
        _ if is_among(word, BEINGS_IN_OV) || ends_in(word, "исты ники щики чики") => ("ов", true),
        _ if is_among(word, BEINGS_IN_EY) || word.ends_with("тели") => ("ей", true),
        _ if word.ends_with("цы") => ("ев", true),
        _ if ends_in(word, "яне чане жане кане") || word == "партизаны" => ("", true),
        _ if word.ends_with("ии") || (certain && word.ends_with("ия")) => ("й", false),
        _ if certain && word.ends_with("ья") && !is_among(word, "братья князья сыновья друзья крылья") =>
        {
            return Some((Paradigm::new(cut(word, 2), ["ий", "ьям", "ья", "ьями", "ьях"]), false));
        }
        _ => return None,
    };
    let soft = stem.ends_with(is_vowel) || (genitive == "ей" && !stem.ends_with(['ж', 'ч', 'ш', 'щ']));
    let [dative, instrumental, prepositional] =
        if soft { ["ям", "ями", "ях"] } else { ["ам", "ами", "ах"] };
    let paradigm = Paradigm::new(stem, [genitive, dative, genitive, instrumental, prepositional]);
    Some((paradigm.inanimate_if(!animate), animate))
}
