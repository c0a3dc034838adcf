//! Reading XML, and changing it without touching the bytes around a change.

use crate::{decode, line_at};
use fieldtag_corpus::{Cause, Problem};
use quick_xml::events::Event;
use roxmltree::{Document, Node, NodeId, ParsingOptions};
use std::ops::Range;

/// Word's tables within tables come to a few dozen levels. The parser recurses, so there must be a bound.
const DEEPEST: usize = 200;

pub fn parse(source: &str) -> Result<Document<'_>, Problem> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(source), 0usize);
    loop {
        let refusal = match reader.read_event() {
            Ok(Event::Start(_)) => {
                depth += 1;
                (depth > DEEPEST).then(|| Cause::XmlEntities.into())
            }
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                None
            }
            Ok(Event::DocType(_)) => source.contains("<!ENTITY").then(|| Cause::XmlEntities.into()),
            Ok(Event::Eof) if depth > 0 => Some(Cause::BadXml.with("an element is never closed")),
            Ok(Event::Eof) => break,
            Ok(_) => None,
            Err(error) => Some(Cause::BadXml.with(error)),
        };
        if let Some(problem) = refusal {
            return Err(problem.at_line(line_at(source, reader.buffer_position() as usize)));
        }
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(source, options)
        .map_err(|error| Cause::BadXml.with(&error).at_line(error.pos().row as usize))
}

/// The name of the first element, if the text starts as XML does.
pub fn root_name(source: &str) -> Option<String> {
    let mut tags = source.trim_start().strip_prefix('<')?.split('<');
    let tag = tags.find(|tag| !tag.starts_with(['?', '!']))?;
    tag.split(|letter: char| letter.is_whitespace() || "/>".contains(letter)).next().map(String::from)
}

fn encoding_in_declaration(start: &str) -> Option<Range<usize>> {
    let declaration = start.strip_prefix("<?xml")?.split("?>").next()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    let at = label.as_ptr().addr() - start.as_ptr().addr();
    Some(at..at + label.len())
}

/// A declaration that can be read as ASCII is not in UTF-16, whatever it says.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let start = bytes[..bytes.len().min(200)].utf8_chunks().next()?.valid();
    Some(&start[encoding_in_declaration(start)?]).filter(|label| !label.to_lowercase().starts_with("utf"))
}

pub fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> + Clone {
    node.children().filter(move |child| child.has_tag_name(name))
}

pub fn text(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

pub fn line(node: Node) -> usize {
    line_at(node.document().input_text(), node.range().start)
}

pub fn anchor(node: Node) -> usize {
    node.id().get_usize()
}

pub fn anchored<'a, 'x>(document: &'a Document<'x>, anchor: usize) -> Node<'a, 'x> {
    document.get_node(NodeId::from(anchor)).expect("anchors come from this document")
}

/// Safe as text and as an attribute's value.
pub fn escape(value: &str) -> String {
    // XML 1.0 has no way to write these.
    let value = value.replace(|letter: char| letter < ' ' || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    quick_xml::escape::escape(value).into_owned()
}

/// Changes to a document. They must not overlap; those at one place are made in the order given.
#[derive(Default)]
pub struct Patch(Vec<(Range<usize>, String)>);

impl Patch {
    pub fn replace(&mut self, range: Range<usize>, markup: String) {
        self.0.push((range, markup));
    }

    /// The space before a node.
    fn indentation<'a>(node: Node<'a, '_>) -> &'a str {
        let before = &node.document().input_text()[..node.range().start];
        let space = &before[before.trim_end().len()..];
        &space[space.rfind('\n').unwrap_or(0)..]
    }

    pub fn insert_after(&mut self, node: Node, markup: &str) {
        self.replace(node.range().end..node.range().end, [Self::indentation(node), markup].concat());
    }

    /// At most once for an element that is empty.
    pub fn append(&mut self, parent: Node, markup: &str) {
        let (end, source) = (parent.range().end, &parent.document().input_text()[parent.range()]);
        match (parent.last_element_child(), source.ends_with("/>")) {
            (Some(last), _) => self.insert_after(last, markup),
            (None, true) => self.replace(end - 2..end, format!(">{markup}</{}>", parent.tag_name().name())),
            (None, false) => {
                let at = parent.range().start + source.rfind("</").unwrap_or(0);
                self.replace(at..at, markup.to_owned());
            }
        }
    }

    pub fn set_text(&mut self, element: Node, value: &str) {
        let (Range { start, end }, source) = (element.range(), &element.document().input_text()[element.range()]);
        let last_attribute = element.attributes().map(|attribute| attribute.range().end).max().unwrap_or(start);
        let content = source[last_attribute - start..].find('>').map_or(end, |at| last_attribute + at + 1);
        match source.rfind("</").filter(|_| content < end) {
            Some(closing) => self.replace(content..start + closing, escape(value)),
            None => self.append(element, &escape(value)),
        }
    }

    pub fn remove(&mut self, node: Node) {
        self.replace(node.range().start - Self::indentation(node).len()..node.range().end, String::new());
    }

    /// The changed file, in UTF-8. With no changes it is the original.
    pub fn apply(mut self, original: &[u8], source: &str) -> Vec<u8> {
        if self.0.is_empty() {
            return original.to_vec();
        }
        let label =
            encoding_in_declaration(source).filter(|label| !source[label.clone()].eq_ignore_ascii_case("utf-8"));
        self.0.extend(label.map(|label| (label, "UTF-8".into())));
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut out, mut copied) = (String::new(), 0);
        for (range, markup) in &self.0 {
            out.extend([&source[copied..range.start], markup]);
            copied = range.end;
        }
        decode::encode_like(original, &(out + &source[copied..]))
    }
}
