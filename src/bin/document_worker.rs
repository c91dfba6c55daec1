//! The worker that opens files, lays out pages and writes PDFs.

use gridwright::job::documents::{Order, serve};
use gridwright::platform::messages::{listen, reply};

fn main() {
    listen(|(id, order): (u32, Order), bytes| {
        let (answer, attachment) = serve(&order, &bytes);
        reply(&(id, answer), &attachment);
    });
}
