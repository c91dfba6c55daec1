//! Sound containers round any contents. A changed container nearly always fails its checksum, so
//! it is the contents that must be changed to reach the reader inside.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A zip archive of `text`, in which a line `@@ PATH` starts each member.
pub fn zipped(text: &str) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (path, content) in text.split("@@ ").filter_map(|member| member.split_once('\n')) {
        // A path may be a repeat.
        if writer.start_file(path, options).is_ok() {
            writer.write_all(content.trim_end_matches('\n').as_bytes()).unwrap();
        }
    }
    writer.finish().unwrap().into_inner()
}

/// The payload of a link that holds `json`.
pub fn linked(json: impl AsRef<[u8]>) -> String {
    sealed(miniz_oxide::deflate::compress_to_vec(json.as_ref(), 1))
}

/// The payload of a link that holds these deflated bytes.
pub fn sealed(mut deflated: Vec<u8>) -> String {
    deflated.extend(miniz_oxide::mz_adler32_oxide(1, &deflated).to_be_bytes());
    format!("1.{}", URL_SAFE_NO_PAD.encode(deflated))
}
