//! The worker that opens files, lays out pages and writes PDFs.

use gridwright::job::documents::{Request, serve};
use gridwright::platform::messages::{listen, reply};

fn main() {
    listen(|request: Request, bytes| {
        let (answer, attachment) = serve(&request, &bytes);
        reply(&answer, &attachment);
    });
}
