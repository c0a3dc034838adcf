//! Line charts as SVG. Text and grid take the colour of the page around them.

use crate::xml::escape;
use std::fmt::Write;

const WIDTH: f64 = 520.0;
/// The plot's left, right, top and bottom.
const FRAME: [f64; 4] = [58.0, 498.0, 12.0, 262.0];
const LEGEND_ROW: f64 = 22.0;
/// Told apart with the common kinds of colour blindness, on light and dark. Dashes differ too.
const COLOURS: [&str; 6] = ["#009e73", "#d55e00", "#3a8fd0", "#cc79a7", "#b88a00", "#888888"];
const DASHES: [&str; 4] = ["none", "7 3", "2 3", "9 3 2 3"];

pub struct Series {
    /// Empty for a chart of one line.
    pub name: String,
    /// Each x with its y, and the least and greatest y of a band around it.
    pub points: Vec<[f64; 4]>,
}

pub struct Chart {
    /// Of x and of y.
    pub labels: [String; 2],
    pub series: Vec<Series>,
    /// Whether to draw where y equals x.
    pub has_diagonal: bool,
    /// Kept in the file, and not drawn.
    pub description: String,
}

/// Round figures that span some values.
fn ticks(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let (least, greatest) =
        values.fold((f64::MAX, f64::MIN), |(least, greatest), value| (least.min(value), greatest.max(value)));
    let (least, greatest) = if least > greatest { (0.0, 100.0) } else { (least, greatest.max(least + 4.0)) };
    let unit = 10f64.powf(((greatest - least) / 6.0).log10().floor()).max(1.0);
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * unit)
        .find(|step| 6.0 * step >= greatest - least)
        .unwrap_or(10.0 * unit);
    ((least / step).floor() as i64..=(greatest / step).ceil() as i64).map(|at| at as f64 * step).collect()
}

impl Chart {
    pub fn svg(&self) -> String {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let diagonal = points().flat_map(|point| [point[0], point[1]]).filter(|_| self.has_diagonal);
        let across = ticks(points().map(|point| point[0]).chain(diagonal.clone()));
        let up = ticks(points().flat_map(|point| [point[2], point[3]]).chain(diagonal));
        let place = |ticks: &[f64], value: f64, from: f64, to: f64| {
            from + (to - from) * (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0])
        };
        let [left, right, top, bottom] = FRAME;
        let (x, y) = (|value| place(&across, value, left, right), |value| place(&up, value, bottom, top));
        let named = self.series.iter().filter(|series| !series.name.is_empty()).count();
        let height = bottom + 54.0 + LEGEND_ROW * named.div_ceil(2) as f64;
        let [x_label, y_label] = self.labels.each_ref().map(|label| escape(label));
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{y_label}, {x_label}" direction="ltr" font-family="sans-serif" font-size="14" fill="currentColor"><metadata>{}</metadata>"#,
            escape(&self.description)
        );
        let mut draw = |markup: std::fmt::Arguments| out.write_fmt(markup).expect("a string can be written to");
        let line = r#"fill="none" stroke="currentColor" stroke-opacity"#;
        for &tick in &up {
            draw(format_args!(
                r#"<path d="M{left} {0:.1}H{right}" {line}="0.15"/><text x="{1}" y="{0:.1}" dy="5" text-anchor="end">{tick}</text>"#,
                y(tick),
                left - 8.0
            ));
        }
        across.iter().for_each(|&tick| {
            draw(format_args!(r#"<text x="{:.1}" y="{}" text-anchor="middle">{tick}</text>"#, x(tick), bottom + 20.0))
        });
        draw(format_args!(
            r#"<text x="{}" y="{}" text-anchor="middle">{x_label}</text>"#,
            left.midpoint(right),
            bottom + 42.0
        ));
        draw(format_args!(
            r#"<text transform="translate(16 {}) rotate(-90)" text-anchor="middle">{y_label}</text>"#,
            top.midpoint(bottom)
        ));
        if self.has_diagonal {
            draw(format_args!(r#"<path d="M{left} {bottom}L{right} {top}" {line}="0.4"/>"#));
        }
        for (at, Series { name, points }) in self.series.iter().enumerate() {
            let path =
                |column: usize| points.iter().map(move |point| format!("{:.1},{:.1} ", x(point[0]), y(point[column])));
            let (colour, dashes) = (COLOURS[at % COLOURS.len()], DASHES[at % DASHES.len()]);
            let stroke = format!(r#"fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#);
            draw(format_args!(
                r#"<polygon points="{}" fill="{colour}" fill-opacity="0.18"/>"#,
                path(2).chain(path(3).rev()).collect::<String>()
            ));
            draw(format_args!(r#"<polyline points="{}" {stroke}/>"#, path(1).collect::<String>()));
            points.last().into_iter().for_each(|end| {
                draw(format_args!(r#"<circle cx="{:.1}" cy="{:.1}" r="3.5" fill="{colour}"/>"#, x(end[0]), y(end[1])))
            });
            if !name.is_empty() {
                let (x, y) = (8.0 + WIDTH / 2.0 * (at % 2) as f64, bottom + 62.0 + LEGEND_ROW * (at / 2) as f64);
                draw(format_args!(
                    r#"<path d="M{x} {y}h26" {stroke}/><text x="{}" y="{y}" dy="5" font-size="12">{}</text>"#,
                    x + 32.0,
                    escape(name)
                ));
            }
        }
        out + "</svg>\n"
    }
}
