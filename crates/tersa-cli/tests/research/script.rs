use crate::Folder;

pub const NIST: &str = "-n 4 -w 1.2 -m -2 4 -u -c 95 -r 1000 -f A -p 0.5 -t 0 -a -d";

/// Three evaluations, listed in `list`.
pub fn corpus() -> Folder {
    Folder::with(&[
        (
            "p1",
            "The river rose overnight and flooded the mill.\nTwo children were rescued by boat.\n",
        ),
        (
            "m1",
            "Rescuers took a child off the flooded mill by boat.\nThe river was rising all night.",
        ),
        ("m2", "Overnight floods closed the mill, and two children were rescued.\n"),
        ("p2", "Growers agreed on a price for this year's plums after a week-long dispute.\n"),
        (
            "m3",
            "A week-long dispute ended in an agreement on the price of plums.\nGrowers are pleased.\n",
        ),
        (
            "p3",
            "The ferry will run twice a day from May.\nFares stay at $4.50, the operator said.\n",
        ),
        (
            "m4",
            "From May the ferry runs twice daily.\nThe operator said that fares will stay at $4.50.\n",
        ),
        ("list", "# peer, then models\np1 m1 m2\n\np2\tm3\np3 m4 m2\n"),
    ])
}

#[test]
fn prints_what_the_script_printed() {
    // The file is the output of ROUGE-1.5.5.pl for the same files and flags.
    let found = corpus().tersa(&format!("rouge-1.5.5 {NIST} -z SPL list")).output();
    assert_eq!(
        found.lines().collect::<Vec<_>>(),
        Vec::from_iter(include_str!("data/nist.txt").lines())
    );
}

#[test]
fn takes_flags_as_getopt_does() {
    let folder = corpus();
    let spaced = folder.tersa("rouge-1.5.5 -n 2 -m -x -2 -1 -U -z SPL list 7").output();
    assert!(spaced.contains("7 ROUGE-SU* Average_F: "));
    assert_eq!(
        folder.tersa("rouge-1.5.5 -e gone -n1 -mxn2 -m -2-1 -Uzspl list 7").output(),
        spaced
    );
    assert!(folder.tersa("rouge-1.5.5 -H").output().contains("--empty-exceptions"));
}

#[test]
fn uses_the_stop_list_of_the_data_folder() {
    let folder = Folder::with(&[("p", "the mill"), ("list", "p p")]);
    folder.write("data/smart_common_words.txt", "the\nmill\n");
    let counts = |flags| folder.tersa(&format!("rouge-1.5.5 {flags} -s -t 2 -z SPL list")).output();
    assert!(counts("").contains("H_count: 1"));
    assert!(counts("-e data").contains("H_count: 0"));
}

#[test]
fn refuses_by_name() {
    let folder = corpus();
    for (flags, message) in [
        ("-3 HM -z SPL", "-3"),
        ("-v -z SPL", "-v"),
        ("-M -z SPL", "-M"),
        ("-z SIMPLE", "SIMPLE"),
        ("-l 5 -b 5 -z SPL", "-b"),
        ("-c 101 -z SPL", "confidence"),
        ("-w 0 -z SPL", "weight"),
        ("-n 2", "-a"),
    ] {
        folder.tersa(&format!("rouge-1.5.5 {flags} list")).fails(2, message);
    }
}

#[test]
fn names_the_file_that_is_wrong() {
    let folder = corpus();
    folder.tersa("rouge-1.5.5 -z SEE list").fails(0, "p1 has no sentence in SEE format");
    folder.write("m3", b"\xff\xfea\0");
    folder.tersa("rouge-1.5.5 -z SPL list").fails(1, "m3 is binary or UTF-16");
    folder.write("list", "p1 gone");
    folder.tersa("rouge-1.5.5 -z SPL list").fails(1, "cannot read gone");
}
