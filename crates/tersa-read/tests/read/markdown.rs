use crate::support::{document, documents, outline};

#[test]
fn code_and_markup_are_left_out() {
    let markdown = "---\ntitle: \"Flood: day one\"\ndate: 2024-03-25 08:00:00 +0100\n\
        url: https://bulletin.example/1\n---\n\n\
        The **river** rose [over the quay](https://bulletin.example)[^1] by `2 m`.![A quay](q.png)\n\n\
        ```rust\nlet level = 2;\n```\n\n    indented();\n\n{{< figure src=\"q.png\" >}}\n\n\
        ## Damage\n- [x] One <em>shop</em>\n- ~~No~~ Two homes\n\n<div><p>Roads &amp; rails shut.</p></div>\n\n\
        > It cost $5 or $6.\n\n[^1]: At dawn.\n";
    let read = document("a.md", markdown);
    assert_eq!(read.url.as_deref(), Some("https://bulletin.example/1"));
    let expected = "Flood: day one|2024-03-25|The river rose over the quay by 2 m.\n\nDamage\n\n\
        One shop\n\nTwo homes\n\nRoads & rails shut.\n\nIt cost $5 or $6.\n\nAt dawn.";
    assert_eq!(outline(&[read]), [expected]);
}

#[test]
fn the_first_heading_is_the_title_and_a_date_may_follow() {
    for name in ["a.md", "no-extension"] {
        let read = documents(name, "# The *quay* floods\n\n_25 March 2024_\n\nIt rained.\n");
        assert_eq!(outline(&read), ["The quay floods|2024-03-25|It rained."]);
    }
}
