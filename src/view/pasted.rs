//! Reads a list of names as people paste it: in lines or with commas, numbered, labelled or not, in either language.

use super::{
    Words,
    naming::{PARTICLES, is_patronymic},
    plain,
};
use crate::campaign::{
    Gender, Language, NameList, Rebuff, Surname,
    text::{Field, fold},
};

/// A name of more words is a row of names, or no name.
const MOST_WORDS: usize = 3;
/// A man's ending, and a woman's.
const GENDERED: [(&str, &str); 10] = [
    ("ов", "ова"),
    ("ев", "ева"),
    ("ёв", "ёва"),
    ("ский", "ская"),
    ("цкий", "цкая"),
    ("ской", "ская"),
    ("ov", "ova"),
    ("ev", "eva"),
    ("sky", "skaya"),
    ("ski", "ska"),
];
/// Gendered only among the others: Пушкин has a woman's form, and Дарвин has none.
const DOUBTFUL: [(&str, &str); 3] = [("ин", "ина"), ("ын", "ына"), ("ый", "ая")];

/// The words that a list is read by, folded.
struct Vocabulary {
    men: Vec<String>,
    women: Vec<String>,
    surnames: Vec<String>,
    /// The other words of a label.
    filler: Vec<String>,
    /// First names that their endings would mislead about.
    male_names: Vec<String>,
    female_names: Vec<String>,
}

/// What the last label has said of the names that follow it.
#[derive(Clone, Copy, Default)]
struct Label {
    gender: Option<Gender>,
    surnames: bool,
}

struct Entry {
    words: Vec<String>,
    label: Label,
    /// Counts the blank lines and the labels before it.
    paragraph: usize,
}

impl Vocabulary {
    fn new() -> Self {
        let list = |id: &str| {
            let texts = Language::ALL.map(|language| plain!(Words::of(language), id));
            texts.iter().flat_map(|text| text.split_whitespace().map(fold)).collect()
        };
        Self {
            men: list("pasted-men"),
            women: list("pasted-women"),
            surnames: list("pasted-surnames"),
            filler: list("pasted-filler"),
            male_names: list("pasted-male-names"),
            female_names: list("pasted-female-names"),
        }
    }

    fn mark(&self, word: &str) -> Option<Gender> {
        let word = fold(word);
        (self.men.contains(&word).then_some(Gender::Male)).or(self.women.contains(&word).then_some(Gender::Female))
    }

    fn is_label(&self, text: &str) -> bool {
        let known = |word: &String| {
            self.mark(word).is_some() || self.surnames.contains(&fold(word)) || self.filler.contains(&fold(word))
        };
        Some(words(text)).is_some_and(|words| !words.is_empty() && words.iter().all(known))
    }

    /// «Имена» under «Мужчины» are still men's.
    fn label(&self, text: &str, last: Label) -> Label {
        let words = words(text);
        let has = |gender| words.iter().any(|word| self.mark(word) == Some(gender));
        let gender = match Gender::ALL.map(has) {
            [true, false] => Some(Gender::Male),
            [false, true] => Some(Gender::Female),
            [false, false] if self.is_label(text) && !last.surnames => last.gender,
            _ => None,
        };
        let both = words.iter().any(|word| is_and(word));
        Label { gender, surnames: !both && words.iter().any(|word| self.surnames.contains(&fold(word))) }
    }

    fn known(&self, word: &str) -> Option<Gender> {
        let word = fold(word);
        let male = self.male_names.contains(&word).then_some(Gender::Male);
        male.or(self.female_names.contains(&word).then_some(Gender::Female))
    }

    fn is_surname(&self, word: &str) -> bool {
        let common = ["енко", "швили", "дзе", "чук"].iter().any(|ending| word.ends_with(ending));
        self.known(word).is_none() && (common || forms(word, &GENDERED).is_some())
    }

    fn guess(&self, words: &[String]) -> Gender {
        let telling = words.iter().skip(1).find(|word| is_patronymic(word) && words.len() > 2);
        let gendered = || words.iter().find(|word| self.is_surname(word) && forms(word, &GENDERED).is_some());
        if let Some(gender) = words.iter().find_map(|word| self.known(word)).filter(|_| telling.is_none()) {
            return gender;
        }
        let word = telling.or_else(gendered).or_else(|| words.iter().find(|word| !self.is_surname(word)));
        if word.is_some_and(|word| word.ends_with(['а', 'я', 'a'])) { Gender::Female } else { Gender::Male }
    }
}

fn is_and(word: &str) -> bool {
    matches!(word, "и" | "and" | "&")
}

/// Without the numbers, bullets and quotes around them. An initial keeps its dot.
fn words(text: &str) -> Vec<String> {
    let trimmed = text.split_whitespace().map(|word| {
        let bare = word.trim_matches(|sign: char| !sign.is_alphabetic());
        let initial = bare.chars().count() == 1 && bare.starts_with(char::is_uppercase) && word.ends_with('.');
        if initial { format!("{bare}.") } else { bare.to_owned() }
    });
    trimmed.filter(|word| !word.is_empty()).collect()
}

/// A line's parts. A number in a row of names, a full stop and an «и» part them as a comma does.
fn pieces(line: &str) -> Vec<String> {
    let mut text = String::new();
    for word in line.split_whitespace() {
        let number = word.starts_with(|sign: char| sign.is_ascii_digit());
        let stop = word.ends_with('.') && word.chars().filter(|sign| sign.is_alphabetic()).count() > 1;
        text += &format!("{}{word}{} ", if number { "," } else { "" }, if stop { "," } else { "" });
    }
    text.split([',', ';', '|', '/', '•', '·']).map(|piece| piece.trim().to_owned()).collect()
}

/// A name, and what is said of it in brackets or after a dash.
fn remark(piece: &str) -> (&str, &str) {
    let piece = piece.trim_start_matches(|sign: char| !sign.is_alphabetic());
    let places = ["(", "[", " — ", " – ", " - "].map(|sign| piece.find(sign));
    piece.split_at(places.into_iter().flatten().min().unwrap_or(piece.len()))
}

/// What was typed in one case gets its capitals.
fn capitalised(word: &str) -> String {
    let lower = word.to_lowercase();
    if PARTICLES.contains(&word) || (word != lower && word != word.to_uppercase()) {
        return word.to_owned();
    }
    let capital = |part: &str| part.chars().take(1).flat_map(char::to_uppercase).chain(part.chars().skip(1)).collect();
    lower.split('-').map(capital).collect::<Vec<String>>().join("-")
}

fn forms(word: &str, endings: &[(&str, &str)]) -> Option<Surname> {
    endings.iter().find_map(|&(male, female)| {
        let stem = word.strip_suffix(male).or(word.strip_suffix(female)).filter(|stem| stem.chars().count() > 1)?;
        Some(Surname { male: format!("{stem}{male}"), female: format!("{stem}{female}") })
    })
}

/// The names in one part of a line. None if it holds something else.
fn names(text: &str, surnames: bool) -> Option<Vec<Vec<String>>> {
    let mut names = Vec::new();
    for words in words(text).split(|word| is_and(word)) {
        let is_word = |word: &String| {
            word.trim_end_matches('.').chars().all(|sign| sign.is_alphabetic() || "-'’\u{301}".contains(sign))
        };
        let telling = words.iter().filter(|word| !PARTICLES.contains(&word.to_lowercase().as_str())).count();
        let row = telling > MOST_WORDS || (surnames && telling == words.len());
        let capitals = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
        // A sentence has a capital at its head and few after it.
        if !words.iter().all(is_word) || (telling > MOST_WORDS && (1..words.len()).contains(&capitals)) {
            return None;
        }
        let words: Vec<String> = words.iter().map(|word| capitalised(word)).collect();
        names.extend(words.chunks(if row { 1 } else { words.len().max(1) }).map(<[String]>::to_vec));
    }
    // What «Иванов/а» leaves.
    names.retain(|words| fold(&words.concat()).chars().count() > 1);
    names.iter().all(|words| Field::Name.accept(&words.join(" ")).is_ok()).then_some(names)
}

fn entries(text: &str, vocabulary: &Vocabulary) -> Result<Vec<Entry>, Rebuff> {
    let (mut entries, mut label, mut paragraph) = (Vec::<Entry>::new(), Label::default(), 0);
    for (line, text) in (1..).zip(text.lines()) {
        paragraph += usize::from(text.trim().is_empty());
        let (before, pieces) = (entries.len(), pieces(text));
        for (place, piece) in pieces.iter().enumerate() {
            // «Саша, ж»
            if let (Some(gender), [.., last]) = (vocabulary.mark(piece), &mut entries[before..])
                && place + 1 == pieces.len()
                && !piece.ends_with(':')
            {
                last.label.gender = Some(gender);
                continue;
            }
            let (head, rest) = match piece.rsplit_once(':') {
                None => Some(remark(piece)).filter(|(head, _)| vocabulary.is_label(head)).unwrap_or(("", piece)),
                Some(parts) => parts,
            };
            if !head.is_empty() {
                (label, paragraph) = (vocabulary.label(head, label), paragraph + 1);
            }
            let (name, said) = remark(rest);
            let marked = name.trim_end().rsplit_once(' ').filter(|(_, last)| !last.ends_with('.'));
            let (name, said) = marked.filter(|(_, last)| vocabulary.mark(last).is_some()).unwrap_or((name, said));
            let label = Label { gender: vocabulary.mark(said).or(label.gender), ..label };
            let names = names(name, label.surnames).ok_or(Rebuff::BadName { line })?;
            entries.extend(names.into_iter().map(|words| Entry { words, label, paragraph }));
        }
    }
    Ok(entries)
}

pub(crate) fn read(typed: &str) -> Result<NameList, Rebuff> {
    let vocabulary = Vocabulary::new();
    let entries = entries(&Field::Names.accept(typed)?, &vocabulary)?;
    let (mut list, mut surnames) = (NameList::default(), Vec::new());
    for paragraph in entries.chunk_by(|one, next| one.paragraph == next.paragraph) {
        let is_surname = |entry: &Entry| matches!(&entry.words[..], [word] if vocabulary.is_surname(word));
        // Among surnames, one with no telling ending is a surname too.
        let mostly = 2 * paragraph.iter().filter(|entry| is_surname(entry)).count() > paragraph.len();
        for entry @ Entry { words, label, .. } in paragraph {
            if label.surnames || (label.gender.is_none() && words.len() == 1 && (mostly || is_surname(entry))) {
                surnames.push(words.join(" "));
            } else {
                list.people.push((words.join(" "), label.gender.unwrap_or_else(|| vocabulary.guess(words))));
            }
        }
    }
    let gendered = surnames.iter().any(|surname| forms(surname, &GENDERED).is_some());
    list.surnames.extend(surnames.into_iter().map(|surname| {
        let forms = forms(&surname, &GENDERED).or_else(|| forms(&surname, &DOUBTFUL).filter(|_| gendered));
        forms.unwrap_or(Surname { male: surname.clone(), female: surname })
    }));
    Rebuff::NoNames.unless(!list.is_empty())?;
    NameList::default().with(list)
}

#[cfg(test)]
mod tests;
