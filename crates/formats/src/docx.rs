//! The paragraphs of a Word document, as they read with tracked changes accepted.

use crate::{xml, zipped};
use fieldtag_corpus::{Cause, Problem};
use roxmltree::Node;

pub fn text(bytes: &[u8]) -> Result<String, Problem> {
    let mut archive = zipped::open(bytes)?;
    // Word for the web sometimes uses the second name.
    let source = ["word/document.xml", "word/document2.xml"].iter().find_map(|name| zipped::text(&mut archive, name));
    let (source, mut out) = (source.ok_or(Cause::NotText)??, String::new());
    collect(xml::parse(&source).map_err(|problem| Problem { line: None, ..problem })?.root(), &mut out);
    Ok(out)
}

fn collect(node: Node, out: &mut String) {
    match node.tag_name().name() {
        "t" => out.push_str(&xml::text(node)),
        "tab" => out.push(' '),
        "br" | "cr" => out.push('\n'),
        "noBreakHyphen" => out.push('-'),
        // Deleted text, a second copy of a text box, a reading aid, and a paragraph's tab stops.
        "del" | "moveFrom" | "Fallback" | "rt" | "pPr" => {}
        name => {
            let gap = if name == "p" { "\n" } else { "" };
            out.push_str(gap);
            node.children().for_each(|child| collect(child, out));
            out.push_str(gap);
        }
    }
}
