//! Decoding: formats, orientation, scale and refusals.

use gridwright::engines::picture::Grey;
use gridwright::job::{self, ReadOptions};
use gridwright::limits::FILE_BYTES;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat};

use super::scenes::{LATTICE, LOPSIDED, as_image, corners_of, encoded, ruled, side_by_side};

const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

fn grid(file: &[u8]) -> String {
    job::read(file, &ReadOptions::default()).unwrap().grid.join("\n")
}

fn refusal(file: &[u8]) -> String {
    job::read(file, &ReadOptions::default()).unwrap_err().to_string()
}

fn jpeg_with_exif(picture: &image::DynamicImage, exif: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    file
}

#[test]
fn each_format_is_read_whole_and_refused_when_cut_off() {
    for format in FORMATS {
        let file = encoded(&ruled(LOPSIDED), format);
        assert_eq!(grid(&file), LOPSIDED, "{format:?}");
        assert_eq!(grid(&[&file[..], b"A phone's video may follow."].concat()), LOPSIDED);
        for length in [20, file.len() / 2, file.len() - 12] {
            assert!(refusal(&file[..length]).contains("is damaged"), "{format:?}, {length}");
        }
    }
}

#[test]
fn the_end_of_a_thumbnail_is_not_the_end_of_a_jpeg() {
    let file = jpeg_with_exif(&as_image(&ruled(LOPSIDED)), b"MM\0*\0\0\0\x08\0\0\xFF\xDA\xFF\xD9");
    assert_eq!(grid(&file), LOPSIDED);
    assert!(refusal(&file[..file.len() - 200]).contains("cut off"));
}

#[test]
fn the_camera_says_which_way_is_up() {
    // One entry: orientation 6, a quarter turn clockwise. The grid has no numbers to tell it by.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(grid(&jpeg_with_exif(&as_image(&ruled(LOPSIDED)).rotate270(), exif)), LOPSIDED);
}

#[test]
fn corners_are_in_the_pixels_of_the_file() {
    let both = side_by_side(&ruled(LOPSIDED), &ruled(LATTICE));
    for scale in [2, 4] {
        let large = Grey::from_fn(scale * both.width, scale * both.height, |x, y| {
            both.at(x / scale, y / scale)
        });
        let corners = corners_of(11, 9).map(|corner| corner.map(|at| at * scale as f32));
        let mut options = ReadOptions::default();
        options.corners = Some(corners);
        let report = job::read(&encoded(&large, ImageFormat::Png), &options).unwrap();
        assert_eq!(report.grid.join("\n"), LOPSIDED);
        let mut pairs = report.corners.as_flattened().iter().zip(corners.as_flattened());
        assert!(pairs.all(|(&found, given)| (found as f32 - given).abs() < 8.0), "{report:?}");
    }
}

#[test]
fn other_files_are_refused_by_name() {
    for (file, said) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "is in HEIC format"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "is in AVIF format"),
        (b"GIF89a\x01\0\x01\0", "is in GIF format"),
        (b"%PDF-1.7", "is in PDF format"),
        (b"CAT\nDOG", "is not a JPEG, PNG or WebP"),
        (b"", "is not a JPEG, PNG or WebP"),
        (&vec![0; FILE_BYTES + 1], "limit of 64 MB"),
    ] {
        assert!(refusal(file).contains(said), "{}", refusal(file));
    }
}
