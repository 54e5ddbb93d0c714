//! The names of months and weekdays in the languages whose dates tersa reads.

/// Each month's names, in lower case: English, French, German, Spanish, Italian, Portuguese, Dutch,
/// the Nordic languages, Czech, Polish, Russian and Greek, in the case that dates use.
const MONTHS: [&str; 12] = [
    "january jan janvier janv januar jänner enero gennaio janeiro januari ledna stycznia января ιανουαρίου",
    "february feb février févr februar febrero febbraio fevereiro februari února lutego февраля φεβρουαρίου",
    "march mar mars märz marzo março maart marts března marca марта μαρτίου",
    "april apr avril avr abril aprile dubna kwietnia апреля απριλίου",
    "may mai mayo maggio maio mei maj května maja мая μαΐου",
    "june jun juin juni junio giugno junho června czerwca июня ιουνίου",
    "july jul juillet juil juli julio luglio julho července lipca июля ιουλίου",
    "august aug août agosto augustus augusti srpna sierpnia августа αυγούστου",
    "september sep sept septembre septiembre settembre setembro září września сентября σεπτεμβρίου",
    "october oct octobre oktober okt octubre ottobre outubro října października октября οκτωβρίου",
    "november nov novembre noviembre novembro listopadu listopada ноября νοεμβρίου",
    "december dec décembre déc dezember dez diciembre dicembre dezembro desember prosince grudnia декабря δεκεμβρίου",
];

/// Words that stand in a date and add nothing to it.
const FILLERS: &str = "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed \
    thu thur thurs fri sat sun lundi mardi mercredi jeudi vendredi samedi dimanche montag dienstag \
    mittwoch donnerstag freitag samstag sonntag lunes martes miércoles jueves viernes sábado domingo \
    lunedì martedì mercoledì giovedì venerdì sabato domenica maandag dinsdag woensdag donderdag \
    vrijdag zaterdag zondag pondělí úterý středa čtvrtek pátek sobota neděle δευτέρα τρίτη τετάρτη \
    πέμπτη παρασκευή σάββατο κυριακή st nd rd th er of the on at de del le den um à г года 年 月 日 \
    년 월 일 t z utc gmt bst cet cest et est edt ct cst cdt mst mdt pt pst pdt uhr";

/// The number, from 1, of the month that a lower-case word names.
pub(crate) fn month_named(word: &str) -> Option<i8> {
    (1..).zip(MONTHS).find(|(_, names)| names.split(' ').any(|name| name == word)).map(|m| m.0)
}

/// Whether a lower-case word may stand in a date without changing it.
pub(super) fn is_filler(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler == word)
}
