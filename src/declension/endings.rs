//! The declensions of Russian nouns and adjectives. Every word here is in lower case.

use super::{
    Agreement, Case,
    spelling::{cut, ends_in, is_among, is_consonant, is_vowel, syllables},
};

const VELAR: [char; 3] = ['г', 'к', 'х'];
const HUSHING: [char; 4] = ['ж', 'ч', 'ш', 'щ'];

/// Words whose stem changes, each with the stem that takes the endings.
const STEMS: &str = "лев:льв павел:павл пётр:петр орёл:орл орел:орл отец:отц заяц:зайц пёс:пс воробей:воробь
    соловей:соловь муравей:муравь ручей:ручь улей:уль угол:угл узел:узл ветер:ветр пепел:пепл хребет:хребт лёд:льд
    песок:песк порядок:порядк замок:замк рынок:рынк посёлок:посёлк перешеек:перешейк огонь:огн
    камень:камн корень:корн день:дн уголь:угл";
/// Words that stress their ending, which makes it -ом or -ой after a hushing sound or ц.
const END_STRESSED: &str = "ильич кузьмич лукич фомич отец кузнец дворец венец рубеж меч луч ключ ёж чиж стриж
    ходжа госпожа душа межа свеча";

/// A stem, and the endings of the five oblique cases.
pub(super) struct Paradigm {
    stem: String,
    endings: [&'static str; 5],
    /// The accusative is the nominative.
    inanimate: bool,
}

impl Paradigm {
    pub(super) fn new(stem: &str, endings: [&'static str; 5]) -> Self {
        Self { stem: stem.to_owned(), endings, inanimate: false }
    }

    pub(super) fn inanimate_if(self, inanimate: bool) -> Self {
        Self { inanimate, ..self }
    }

    /// None where the word stays as it is.
    pub(super) fn form(&self, case: Case) -> Option<String> {
        let place = case.place().filter(|_| !(self.inanimate && case == Case::Accusative))?;
        Some([&self.stem, self.endings[place]].concat())
    }
}

/// A noun in -а or -я, of either gender.
pub(super) fn in_a(word: &str) -> Option<Paradigm> {
    let stem = cut(word, 1);
    let stem_stressed = !is_among(word, END_STRESSED);
    let endings = match word.chars().last()? {
        'а' if stem.ends_with(is_vowel) => return None,
        'а' if stem.ends_with(HUSHING) && stem_stressed => ["и", "е", "у", "ей", "е"],
        'а' if stem.ends_with(HUSHING) || stem.ends_with(VELAR) => ["и", "е", "у", "ой", "е"],
        'а' if stem.ends_with('ц') => ["ы", "е", "у", "ей", "е"],
        'а' => ["ы", "е", "у", "ой", "е"],
        'я' if is_among(word, "илья земля заря семья судья змея алия галия") || word.ends_with("льфия") => {
            ["и", "е", "ю", "ёй", "е"]
        }
        'я' if stem.ends_with('и') => ["и", "и", "ю", "ей", "и"],
        'я' => ["и", "е", "ю", "ей", "е"],
        _ => return None,
    };
    Some(Paradigm::new(stem, endings))
}

/// A masculine noun in a consonant, -й or -ь.
pub(super) fn masculine(word: &str) -> Option<Paradigm> {
    let last = word.chars().last()?;
    let soft = matches!(last, 'й' | 'ь');
    let changed = changed_stem(word);
    let stem = changed.as_deref().unwrap_or(if soft { cut(word, 1) } else { word });
    let stressed = is_among(word, END_STRESSED)
        || word.ends_with("ач")
        || (word.ends_with("ец") && changed.is_some() && syllables(word) == 2);
    let endings = match last {
        'й' if stem.ends_with('и') && syllables(word) > 1 => ["я", "ю", "я", "ем", "и"],
        _ if is_among(word, "воробей соловей муравей ручей огонь день король царь вождь кремль") => {
            ["я", "ю", "я", "ём", "е"]
        }
        _ if soft => ["я", "ю", "я", "ем", "е"],
        'ж' | 'ч' | 'ш' | 'щ' | 'ц' if !stressed => ["а", "у", "а", "ем", "е"],
        _ if is_consonant(last) => ["а", "у", "а", "ом", "е"],
        _ => return None,
    };
    Some(Paradigm::new(stem, endings))
}

/// The stem of a word that drops or changes a vowel: Павла, Кравца, Игорька.
fn changed_stem(word: &str) -> Option<String> {
    if let Some(stem) = STEMS.split_ascii_whitespace().find_map(|pair| pair.strip_prefix(word)?.strip_prefix(':')) {
        return Some(stem.to_owned());
    }
    let (stem, last) = (cut(word, 2), word.chars().last()?);
    // The vowel stays where three consonants would meet: Кузнеца.
    let drops = ends_in(word, "ец ёк ёнок онок чок шок") && syllables(word) > 1;
    match stem.chars().last()? {
        _ if !drops => None,
        letter if is_vowel(letter) => Some(format!("{stem}й{last}")),
        _ if cut(stem, 1).ends_with(is_consonant) && !cut(stem, 1).ends_with('р') => None,
        letter if letter == 'л' || (word.ends_with("ёк") && "нрст".contains(letter)) => {
            Some(format!("{stem}ь{last}"))
        }
        _ => Some(format!("{stem}{last}")),
    }
}

/// A feminine noun in -ь.
pub(super) fn feminine_soft(word: &str) -> Paradigm {
    match word {
        "мать" | "дочь" => Paradigm::new(cut(word, 1), ["ери", "ери", "ь", "ерью", "ери"]),
        "церковь" => Paradigm::new("церк", ["ви", "ви", "овь", "овью", "ви"]),
        _ => Paradigm::new(cut(word, 1), ["и", "и", "ь", "ью", "и"]),
    }
}

/// A neuter noun in -о, -е or -мя.
pub(super) fn neuter(word: &str) -> Paradigm {
    let stem = cut(word, 1);
    let endings = match word.chars().last() {
        Some('о') => ["а", "у", "о", "ом", "е"],
        Some('я') => ["ени", "ени", "я", "енем", "ени"],
        _ if stem.ends_with(HUSHING) || stem.ends_with('ц') => ["а", "у", "е", "ем", "е"],
        _ if stem.ends_with('и') => ["я", "ю", "е", "ем", "и"],
        _ => ["я", "ю", "е", "ем", "е"],
    };
    Paradigm::new(stem, endings)
}

/// A word that is known to be an adjective with a two-letter ending.
pub(super) fn adjective(word: &str, agreement: Agreement) -> Paradigm {
    let stem = cut(word, 2);
    let ending = &word[stem.len()..];
    let (velar, hushing) = (stem.ends_with(VELAR), stem.ends_with(HUSHING));
    let soft = !velar && ending.starts_with(['и', 'я', 'е']);
    let endings = match agreement {
        Agreement::Female if soft => ["ей", "ей", "юю", "ей", "ей"],
        Agreement::Female if hushing && !is_among(word, "большая чужая") => ["ей", "ей", "ую", "ей", "ей"],
        Agreement::Female => ["ой", "ой", "ую", "ой", "ой"],
        Agreement::Many if ending == "ые" => ["ых", "ым", "ых", "ыми", "ых"],
        Agreement::Many => ["их", "им", "их", "ими", "их"],
        _ if soft => ["его", "ему", "его", "им", "ем"],
        _ if velar || hushing => ["ого", "ому", "ого", "им", "ом"],
        _ => ["ого", "ому", "ого", "ым", "ом"],
    };
    Paradigm::new(stem, endings)
}

/// Волчий, Волчья, Волчье, Волчьи.
pub(super) fn possessive(word: &str, agreement: Agreement) -> Paradigm {
    let endings = match agreement {
        Agreement::Female => ["ьей", "ьей", "ью", "ьей", "ьей"],
        Agreement::Many => ["ьих", "ьим", "ьих", "ьими", "ьих"],
        _ => ["ьего", "ьему", "ьего", "ьим", "ьем"],
    };
    Paradigm::new(cut(word, 2), endings)
}
