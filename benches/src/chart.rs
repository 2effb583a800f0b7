//! Draws the ratios of the manual's performance table as an SVG bar chart, on a logarithmic axis.

use std::fmt::{Result, Write};
use std::process::ExitCode;

const ROW: usize = 18;
const TOP: usize = 44;
const LEFT: f64 = 190.0;
const DECADE: f64 = 220.0;
/// The axis runs from 0.01 to a little past 1.
const DECADES_BELOW_ONE: f64 = 2.0;

/// The workload and the ratio of each table row that has the cells `name, unit, MLIR, Attrium, ratio`.
fn ratios(page: &str) -> Vec<(&str, f64)> {
    let row = |line| match str::split(line, '|').map(str::trim).collect::<Vec<_>>()[..] {
        ["", name, "ns" | "ms" | "B", _, _, ratio, ""] => Some((name.trim_matches('`'), ratio.parse().ok()?)),
        _ => None,
    };
    page.lines().filter_map(row).collect()
}

fn x(ratio: f64) -> f64 {
    LEFT + DECADE * (ratio.log10() + DECADES_BELOW_ONE).max(0.0)
}

/// Prints the chart of the page on the standard input.
pub fn print() -> Option<ExitCode> {
    let (page, mut svg) = (std::io::read_to_string(std::io::stdin()).ok()?, String::new());
    draw(&page, &mut svg).ok()?;
    print!("{svg}");
    Some(ExitCode::SUCCESS)
}

fn draw(page: &str, svg: &mut String) -> Result {
    let rows = ratios(page);
    let bottom = TOP + ROW * rows.len();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="760" height="{}" font-family="sans-serif" font-size="12">"#,
        bottom + 10
    )?;
    writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    writeln!(
        svg,
        r#"<text x="{LEFT}" y="16" font-weight="bold">Attrium's cost over MLIR's: left of 1 is better</text>"#
    )?;
    for tick in [0.01, 0.03, 0.1, 0.3, 1.0] {
        let (x, colour) = (x(tick), if tick == 1.0 { "black" } else { "lightgrey" });
        writeln!(svg, r#"<path d="M{x:.0} {}V{bottom}" stroke="{colour}"/>"#, TOP - 4)?;
        writeln!(svg, r#"<text x="{x:.0}" y="{}" text-anchor="middle">{tick}</text>"#, TOP - 8)?;
    }
    for (index, (name, ratio)) in rows.into_iter().enumerate() {
        let (y, start, end) = (TOP + ROW * index, x(ratio.min(1.0)), x(ratio.max(1.0)));
        let colour = if ratio < 1.0 { "steelblue" } else { "firebrick" };
        writeln!(svg, r#"<text x="8" y="{}">{name}</text>"#, y + 12)?;
        writeln!(
            svg,
            r#"<rect x="{start:.0}" y="{}" width="{:.0}" height="12" fill="{colour}"/>"#,
            y + 2,
            end - start
        )?;
        writeln!(svg, r#"<text x="{:.0}" y="{}">{ratio:.2}</text>"#, end + 6.0, y + 12)?;
    }
    writeln!(svg, "</svg>")
}

#[test]
fn the_manuals_chart_is_that_of_its_table() {
    let (page, mut svg) = (include_str!("../../docs/performance.md"), String::new());
    draw(page, &mut svg).unwrap();
    assert_eq!(ratios(page).len(), crate::WORKLOADS.len());
    assert!(svg.lines().eq(include_str!("../../docs/performance.svg").lines()), "draw it again, as the page says");
}
