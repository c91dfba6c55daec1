//! A small picture of a grid.

use yew::prelude::*;

use crate::grid::Position;
use crate::kinds::Thumbnail;

pub fn thumbnail(picture: &Thumbnail) -> Html {
    let squares = |cells: &[Position]| -> String {
        cells.iter().map(|Position { row, col }| format!("M{col} {row}h1v1h-1z")).collect()
    };
    let letters = picture.letters.iter().map(|(Position { row, col }, letter)| {
        html! { <text x={format!("{col}.5")} y={format!("{row}.72")}>{letter}</text> }
    });
    let tiles = picture.tiles.iter().enumerate().map(|(place, (tile, letter))| {
        html! {
            <g transform="scale(.001)">
                <polygon class={(place == 0).then_some("marked")} points={tile.points()} />
                <text x=".5" y=".72" transform={tile.placing(1)}>{letter}</text>
            </g>
        }
    });
    let view = format!("-.2 -.2 {}.4 {}.4", picture.size.cols, picture.size.rows);
    html! {
        <svg class="thumbnail" viewBox={view} aria-hidden="true">
            <path class="lights" d={squares(&picture.lights)} />
            <path class="blocks" d={squares(&picture.blocks)} />
            <path class="marked" d={squares(&picture.marked)} />
            {for letters.chain(tiles)}
        </svg>
    }
}
