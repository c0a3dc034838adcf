//! An ELAN file's tiers and annotations, linked to their parents.

use crate::xml;
use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;

/// Real files have up to six levels of tiers. A damaged one may have a circle.
const DEEPEST: usize = 16;

pub struct Tier<'a, 'x> {
    pub node: Node<'a, 'x>,
    pub name: &'a str,
    /// The name of its linguistic type.
    pub kind: &'a str,
    pub constraint: &'a str,
    pub has_vocabulary: bool,
    pub parent: Option<usize>,
    pub annotations: Vec<usize>,
    /// Those that have a time, by their start.
    timed: Vec<([u32; 2], usize)>,
}

pub struct Annotation<'a, 'x> {
    pub node: Node<'a, 'x>,
    pub tier: usize,
    value: String,
    time: Option<[u32; 2]>,
    parent: Option<usize>,
    children: Vec<usize>,
}

pub struct Tiers<'a, 'x> {
    pub root: Node<'a, 'x>,
    pub all: Vec<Tier<'a, 'x>>,
    pub annotations: Vec<Annotation<'a, 'x>>,
    pub slots: FxHashMap<&'a str, Node<'a, 'x>>,
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or_default()
}

impl<'a, 'x> Tiers<'a, 'x> {
    pub fn new(document: &'a Document<'x>) -> Self {
        let root = document.root_element();
        let by_id = |nodes: &mut dyn Iterator<Item = Node<'a, 'x>>, id| {
            nodes.map(|node| (attribute(node, id), node)).collect::<FxHashMap<_, _>>()
        };
        let kinds = by_id(&mut xml::children(root, "LINGUISTIC_TYPE"), "LINGUISTIC_TYPE_ID");
        let slots = by_id(&mut xml::children(root, "TIME_ORDER").flat_map(|order| order.children()), "TIME_SLOT_ID");
        let places: FxHashMap<&str, usize> =
            xml::children(root, "TIER").map(|tier| attribute(tier, "TIER_ID")).zip(0..).collect();
        let mut tiers = Self { root, all: Vec::new(), annotations: Vec::new(), slots };
        for (tier, node) in xml::children(root, "TIER").enumerate() {
            let first = tiers.annotations.len();
            for node in xml::children(node, "ANNOTATION").filter_map(|wrapper| wrapper.first_element_child()) {
                let time = |slot| tiers.time_of(node.attribute(slot)?);
                let time = time("TIME_SLOT_REF1").zip(time("TIME_SLOT_REF2")).map(Into::into);
                let value = xml::children(node, "ANNOTATION_VALUE").map(xml::text).collect();
                tiers.annotations.push(Annotation { node, tier, value, time, parent: None, children: Vec::new() });
            }
            let (kind, annotations) = (attribute(node, "LINGUISTIC_TYPE_REF"), first..tiers.annotations.len());
            let of_kind = |name| kinds.get(kind).map_or("", |kind| attribute(*kind, name));
            let mut timed: Vec<_> =
                annotations.clone().filter_map(|at| Some((tiers.annotations[at].time?, at))).collect();
            timed.sort_unstable();
            tiers.all.push(Tier {
                node,
                name: attribute(node, "TIER_ID"),
                kind,
                constraint: of_kind("CONSTRAINTS"),
                has_vocabulary: !of_kind("CONTROLLED_VOCABULARY_REF").is_empty(),
                parent: node.attribute("PARENT_REF").and_then(|parent| places.get(parent).copied()),
                annotations: annotations.collect(),
                timed,
            });
        }
        tiers.link();
        tiers
    }

    fn time_of(&self, slot: &str) -> Option<u32> {
        self.slots.get(slot)?.attribute("TIME_VALUE")?.parse().ok()
    }

    fn link(&mut self) {
        let nodes: Vec<Node> = self.annotations.iter().map(|annotation| annotation.node).collect();
        let ids: FxHashMap<&str, usize> = nodes.iter().map(|node| attribute(*node, "ANNOTATION_ID")).zip(0..).collect();
        let index = |name| -> FxHashMap<(usize, &str), usize> {
            (0..nodes.len())
                .filter_map(|at| Some(((self.annotations[at].tier, nodes[at].attribute(name)?), at)))
                .collect()
        };
        let (starting, following) = (index("TIME_SLOT_REF1"), index("PREVIOUS_ANNOTATION"));
        let mut is_linked = vec![false; nodes.len()];
        // First the annotations that open their parent, each with those that follow it; then any that are left.
        for (takes_all, first) in [false, true].into_iter().flat_map(|pass| (0..nodes.len()).map(move |at| (pass, at)))
        {
            let (node, tier) = (nodes[first], self.annotations[first].tier);
            let Some(above) = self.all[tier].parent.filter(|_| !is_linked[first]) else { continue };
            let parent = match node.attribute("TIME_SLOT_REF1") {
                Some(slot) if takes_all => self.time_of(slot).and_then(|time| self.during(above, time)),
                Some(slot) => starting.get(&(above, slot)).copied(),
                None => ids
                    .get(attribute(node, "ANNOTATION_REF"))
                    .copied()
                    .filter(|_| takes_all || !node.has_attribute("PREVIOUS_ANNOTATION")),
            };
            let mut next = Some(first);
            while let Some((at, parent)) = next.filter(|&at| !is_linked[at]).zip(parent) {
                is_linked[at] = true;
                self.annotations[at].parent = Some(parent);
                self.annotations[parent].children.push(at);
                next = match nodes[at].attribute("TIME_SLOT_REF2") {
                    Some(end) if nodes[parent].attribute("TIME_SLOT_REF2") == Some(end) => None,
                    Some(end) => starting.get(&(tier, end)).copied(),
                    None => following.get(&(tier, attribute(nodes[at], "ANNOTATION_ID"))).copied(),
                };
            }
        }
    }

    /// A tier's annotation at a moment.
    fn during(&self, tier: usize, moment: u32) -> Option<usize> {
        let timed = &self.all[tier].timed;
        timed[..timed.partition_point(|(time, _)| time[0] <= moment)]
            .last()
            .filter(|(time, _)| moment <= time[1])
            .map(|(_, at)| *at)
    }

    pub fn value(&self, annotation: usize) -> &str {
        self.annotations[annotation].value.trim()
    }

    /// A tier's values that are not empty.
    pub fn values(&self, tier: usize) -> impl Iterator<Item = &str> + Clone {
        self.all[tier].annotations.iter().map(|&at| self.value(at)).filter(|value| !value.is_empty())
    }

    /// A tier, then its parent, and so on.
    pub fn lineage(&self, tier: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(tier), |&tier| self.all[tier].parent).take(DEEPEST)
    }

    pub fn descends(&self, tier: usize, from: usize) -> bool {
        self.lineage(tier).skip(1).any(|above| above == from)
    }

    fn upwards(&self, annotation: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(annotation), |&at| self.annotations[at].parent).take(DEEPEST)
    }

    pub fn time(&self, annotation: usize) -> Option<[u32; 2]> {
        self.upwards(annotation).find_map(|at| self.annotations[at].time)
    }

    /// The annotations on a tier that hang from this one, however far down.
    pub fn below(&self, annotation: usize, tier: usize) -> Vec<usize> {
        let path: Vec<usize> =
            self.lineage(tier).take_while(|&step| step != self.annotations[annotation].tier).collect();
        path.into_iter().rev().fold(vec![annotation], |found, step| {
            let children = found.into_iter().flat_map(|at| &self.annotations[at].children);
            children.copied().filter(|&child| self.annotations[child].tier == step).collect()
        })
    }

    /// What another tier says at an annotation: through their common ancestor, or else at the same time.
    pub fn beside(&self, annotation: usize, tier: Option<usize>) -> String {
        let Some(tier) = tier else { return String::new() };
        let found = match self
            .upwards(annotation)
            .find(|&at| self.lineage(tier).any(|above| above == self.annotations[at].tier))
        {
            Some(common) => self.below(common, tier),
            None => self
                .time(annotation)
                .and_then(|[start, end]| self.during(tier, start.midpoint(end)))
                .into_iter()
                .collect(),
        };
        found.into_iter().map(|at| self.value(at)).collect::<Vec<_>>().join(" ")
    }
}
