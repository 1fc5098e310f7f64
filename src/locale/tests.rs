use super::catalogue::Catalogue;
use super::plurals::PluralForms;
use crate::scene::{Text, say};

const RUSSIAN: &str = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
const TWO_FORMS: &str = "nplurals=2; plural=(n != 1);";
const SENTENCE: &str = "<bad>**{n}** [box|boxes]</> of `k` at {at}.";

fn file(language: &str, plurals: &str, entries: &str) -> String {
    format!(
        "msgid \"\"\nmsgstr \"\"\n\"Language: {language}\\n\"\n\"Plural-Forms: {plurals}\\n\"\n\n{entries}"
    )
}

fn entry(english: &str, translated: &str) -> String {
    format!("msgid \"{english}\"\nmsgstr \"{translated}\"\n")
}

/// The line of the first fault, and its message.
fn fault(source: &str) -> (usize, String) {
    let fault = Catalogue::read(source).err().expect(source).remove(0);
    (1 + source[..fault.span.start].matches('\n').count(), fault.message)
}

#[test]
fn plural_rules_give_the_forms_of_their_grammars() {
    let forms = |rule, numbers: &[usize]| {
        let rule = PluralForms::read(rule).unwrap();
        Vec::from_iter(numbers.iter().map(|&n| rule.of(n)))
    };
    assert_eq!(
        forms(RUSSIAN, &[0, 1, 2, 5, 11, 21, 22, 112, 991, 1002]),
        [2, 0, 1, 2, 2, 0, 1, 2, 0, 1]
    );
    let arabic = "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;";
    assert_eq!(forms(arabic, &[0, 1, 2, 3, 11, 100, 201, 303]), [0, 1, 2, 3, 4, 5, 5, 3]);
    assert_eq!(forms("nplurals=2; plural=n>1", &[0, 1, 2]), [0, 0, 1]);
    for broken in [
        "",
        "nplurals=2; plural=n;",
        "nplurals=2; plural=(n != 1",
        "nplurals=2; plural=1/n;",
        "nplurals=INTEGER; plural=EXPRESSION;",
    ] {
        assert!(PluralForms::read(broken).is_none(), "{broken}");
    }
}

#[test]
fn a_translation_may_reorder_holes_and_have_its_own_plurals() {
    let entries =
        entry(SENTENCE, "В {at}: <bad>[n:**{n}** блок|**{n}** блока|**{n}** блоков]</> `k`.");
    let locale = Catalogue::read(&file("ru", RUSSIAN, &entries)).unwrap().locale();
    let said =
        |n: usize| say!("<bad>**{n}** [box|boxes]</> of `k` at {at}.", n, at = "x").to_string();
    assert_eq!(
        locale.during(|| [21, 3, 5].map(said)),
        ["В x: 21 блок `k`.", "В x: 3 блока `k`.", "В x: 5 блоков `k`."]
            .map(|it| it.replace('`', ""))
    );
    assert_eq!(said(21), "21 boxes of k at x.");
}

#[test]
fn what_is_missing_empty_or_fuzzy_stays_english_with_english_plurals() {
    for entries in [
        String::new(),
        entry("{n} [cell|cells]", ""),
        format!("#, fuzzy\n{}", entry("{n} [cell|cells]", "{x}")),
    ] {
        let locale = Catalogue::read(&file("ru", RUSSIAN, &entries)).unwrap().locale();
        assert_eq!(locale.during(|| say!("{n} [cell|cells]", n = 21).to_string()), "21 cells");
    }
}

#[test]
fn hebrew_joins_and_to_a_word_without_a_hyphen() {
    let locale = Catalogue::built_in("he").unwrap().locale();
    let listed = |items: [&str; 3]| locale.during(|| Text::all_of(items).to_string());
    assert_eq!(listed(["1", "2", "3"]), "1, 2 ו-3");
    assert_eq!(listed(["שורה 0", "עמודה 0", "קוביה 0"]), "שורה 0, עמודה 0 וקוביה 0");
}

#[test]
fn each_fault_of_a_translation_is_named_at_its_line() {
    for (translated, message) in [
        ("<bad>{n} [a|b]</> `k`", "has lost the hole {at}"),
        ("<bad>{n} [a|b]</> {at} {x}", "has no hole {x}"),
        ("<bad>{n} [x:a|b]</> {at}", "has no hole {x}"),
        ("<bad>{n} [a|b|c]</> {at}", "has 3 forms"),
        ("<bad>[a|b] {n}</> {at}", "no number before it"),
        ("<bad>{n} [a|b</> {at}", "belongs to no whole mark"),
        ("<good>{n}</> {at}", "has no tag <good>"),
        ("{n} {at}", "has lost the tag <bad>"),
        ("</>{n}<bad> {at}", "needs one </>"),
        ("<bad>**{n}</> {at}", "never closed"),
        ("<bad>{n}</> `k {at}", "this ` belongs"),
        ("<bad>{n}</> {at} { n }", "this { belongs"),
    ] {
        let (line, found) = fault(&file("fr", TWO_FORMS, &entry(SENTENCE, translated)));
        assert!(line == 7 && found.contains(message), "{translated}: {line}: {found}");
    }
}

#[test]
fn each_slip_of_an_editor_is_named_at_its_line() {
    for (entries, line, message) in [
        ("msgid \"Next\"\nmsgstr \"הבא", 7, "no closing quote"),
        ("msgid \"Next\"\nmsgstr “Suivant”", 7, "straight quote"),
        ("msgid \"Next\"\nmsgstr \"a \"b\" c\"", 7, "goes on after a quote"),
        ("msgid \"Next\"\nmsgstr \"a\\\"", 7, "no closing quote"),
        ("msgid \"Next\"\nmsgstr \"a\\q\"", 7, "means nothing"),
        ("msgid \"Next\"\nmsgstr \"\"\nSuivant", 8, "not part of an entry"),
        ("msgid \"Next\"\n\nmsgid \"Back\"\nmsgstr \"\"", 6, "has no msgstr"),
        ("msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"", 8, "no msgid before it"),
        ("msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"a\"\nmsgstr \"c\"", 10, "already"),
    ] {
        let (at, found) = fault(&file("fr", TWO_FORMS, entries));
        assert!(at == line && found.contains(message), "{entries}: {at}: {found}");
    }
    assert_eq!(fault(&file("", TWO_FORMS, "")).0, 3);
    assert_eq!(fault(&file("fr", "two", "")).0, 4);
    assert!(fault("").1.contains("no header"));
}

#[test]
fn changed_code_or_a_changed_number_is_doubted() {
    let doubts = |translated| {
        let source = file("fr", TWO_FORMS, &entry("Box 7 has `7 // 3` and 1 more", translated));
        Vec::from_iter(Catalogue::read(&source).unwrap().doubts().into_iter().map(|it| it.message))
    };
    assert_eq!(doubts("Le bloc 7 a `7 // 3` et un de plus"), [""; 0]);
    assert_eq!(doubts("Le bloc 7 a `3 // 7`"), ["the translation has lost the code `7 // 3`"]);
    assert_eq!(doubts("Le bloc 8 a `7 // 3`"), ["the English has no number 8"]);
}
