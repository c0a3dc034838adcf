//! The ten columns of a line, and Fieldtag's marks in the last of them.

use fieldtag_corpus::Column;

pub const COLUMN_NAMES: [&str; 10] = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];
pub const ID: usize = 0;
pub const FORM: usize = 1;
pub const LEMMA: usize = 2;
pub const HEAD: usize = 6;
pub const DEPREL: usize = 7;
pub const DEPS: usize = 8;
pub const MISC: usize = 9;
pub const EMPTY: &str = "_";
pub const GLOSS: &str = "Gloss";
pub const MORPHEMES: &str = "MSeg";
pub const NOT_A_WORD: &str = "NotAWord";
pub const MACHINE_LEMMA: &str = "MachineLemma";
pub const ONE_OF_LEMMAS: &str = "OneOfLemma";
pub const TAGS_IN_XPOS: &str = "# fieldtag_column = xpos";
pub const NO_SPACE_AFTER: &str = "SpaceAfter=No";

/// Where one tag column is, and the MISC keys that qualify it.
pub struct TagColumn {
    pub index: usize,
    /// The tag is a machine's; the value is its confidence.
    pub machine: &'static str,
    /// A person said that the tag is one of these.
    pub one_of: &'static str,
    /// What the column held before another tag set needed it.
    pub displaced: &'static str,
}

impl From<Column> for TagColumn {
    fn from(column: Column) -> Self {
        match column {
            Column::Upos => Self { index: 3, machine: "MachineUPOS", one_of: "OneOfUPOS", displaced: "OriginalUPOS" },
            Column::Xpos => Self { index: 4, machine: "MachineXPOS", one_of: "OneOfXPOS", displaced: "OriginalXPOS" },
        }
    }
}

/// The columns of a line, or how many there are if not ten.
pub fn columns(line: &str) -> Result<[&str; 10], usize> {
    let (mut columns, mut count, mut start) = ([""; 10], 0, 0);
    let tabs = line.bytes().enumerate().filter(|&(_, byte)| byte == b'\t').map(|(at, _)| at);
    for end in tabs.chain([line.len()]) {
        if let Some(column) = columns.get_mut(count) {
            *column = &line[start..end];
        }
        (count, start) = (count + 1, end + 1);
    }
    if count == columns.len() { Ok(columns) } else { Err(count) }
}

pub fn or_empty(value: &str) -> &str {
    if value.is_empty() { EMPTY } else { value }
}

pub fn items(misc: &str) -> impl Iterator<Item = &str> {
    misc.split('|').filter(move |_| misc != EMPTY)
}

pub fn item_value<'a>(item: &'a str, key: &str) -> Option<&'a str> {
    item.strip_prefix(key)?.strip_prefix('=')
}

pub fn value<'a>(misc: &'a str, key: &str) -> Option<&'a str> {
    items(misc).find_map(|item| item_value(item, key))
}

/// Tag names may hold the signs that separate MISC's items and lists.
pub fn escape(name: &str) -> String {
    name.replace('%', "%25").replace('|', "%7C").replace(',', "%2C")
}

pub fn unescape(name: &str) -> String {
    name.replace("%2C", ",").replace("%7C", "|").replace("%25", "%")
}
