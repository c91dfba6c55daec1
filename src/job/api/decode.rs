//! From a picture's file to the grey pixels that the reader takes. In the page, the browser does this.

use std::io::Cursor;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::engines::picture::{Grey, LONG_SIDE};
use crate::limits::{FILE_BYTES, PICTURE_PIXELS};

/// The decoded pixels may take this much: the largest picture, at four bytes to a pixel.
const PIXEL_BYTES: u64 = 4 * PICTURE_PIXELS as u64;

/// Why a file gave no picture. Each is said of the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("is larger than the limit of {} MB.", FILE_BYTES >> 20)]
    TooLarge,
    #[error("has {0} × {1} pixels, which is over the limit of {limit} megapixels.", limit = PICTURE_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    #[error("needs more than the limit of {} MB to unpack. Save it as a JPEG.", PIXEL_BYTES / 1_000_000)]
    TooDeep,
    #[error("is in {0} format. Save it as JPEG, PNG or WebP.")]
    OtherFormat(String),
    #[error("is not a JPEG, PNG or WebP picture.")]
    NoPicture,
    #[error("is damaged: it is cut off.")]
    CutOff,
    #[error("is damaged, or of a variety that cannot be read. Save it again as JPEG or PNG.")]
    Damaged,
}

impl From<ImageError> for Refusal {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooDeep } else { Self::Damaged }
    }
}

/// The picture as a viewer shows it but no longer than [`LONG_SIDE`], and how many of the file's
/// pixels there are to one of its own.
pub fn decode(bytes: &[u8]) -> Result<(Grey, f32), Refusal> {
    if bytes.len() > FILE_BYTES {
        return Err(Refusal::TooLarge);
    }
    let format = format_of(bytes)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(PIXEL_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > PICTURE_PIXELS as u64 {
        return Err(Refusal::TooManyPixels(width, height));
    }
    if decoder.total_bytes() > PIXEL_BYTES {
        return Err(Refusal::TooDeep);
    }
    if is_cut_off(bytes, format) {
        return Err(Refusal::CutOff);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = scaled(DynamicImage::from_decoder(decoder)?);
    let scale = width.max(height) as f32 / picture.width().max(picture.height()) as f32;
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();
    let grey = Grey::of_rgba(picture.width() as usize, &picture).ok_or(Refusal::Damaged)?;
    Ok((grey, scale))
}

fn scaled(picture: DynamicImage) -> DynamicImage {
    const SIDE: u32 = LONG_SIDE as u32;
    match picture.width().max(picture.height()) {
        ..=SIDE => picture,
        side if side < 2 * SIDE => picture.resize(SIDE, SIDE, FilterType::Triangle),
        // Means of whole pixels are smooth enough from this size up, and need no working copy.
        _ => picture.thumbnail(SIDE, SIDE),
    }
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, Refusal> {
    let other = |name: &str| Err(Refusal::OtherFormat(name.to_uppercase()));
    match (image::guess_format(bytes), bytes.get(4..12)) {
        (Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)), _) => Ok(format),
        (
            Ok(
                format @ (ImageFormat::Gif
                | ImageFormat::Tiff
                | ImageFormat::Avif
                | ImageFormat::Bmp),
            ),
            _,
        ) => other(&format!("{format:?}")),
        (_, Some(b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1")) => other("HEIC"),
        _ if bytes.starts_with(b"%PDF-") => other("PDF"),
        _ => Err(Refusal::NoPicture),
    }
}

/// The JPEG decoder would paint the missing part grey, and the others would find out only at the end.
fn is_cut_off(bytes: &[u8], format: ImageFormat) -> bool {
    match format {
        ImageFormat::Jpeg => {
            jpeg_scans(bytes).is_some_and(|scans| !scans.windows(2).any(|it| it == b"\xFF\xD9"))
        }
        ImageFormat::Png => !bytes.windows(4).rev().any(|it| it == b"IEND"),
        _ => bytes[4..]
            .first_chunk()
            .is_none_or(|&size| u32::from_le_bytes(size) as usize > bytes.len()),
    }
}

/// What follows the headers, which may hold a thumbnail with an end marker of its own.
fn jpeg_scans(bytes: &[u8]) -> Option<&[u8]> {
    let mut rest = bytes.get(2..)?;
    loop {
        rest = match *rest {
            [0xFF, 0xDA, ..] => return Some(rest),
            [0xFF, 1..=0xFE, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            // Padding.
            _ => rest.get(1..)?,
        };
    }
}
