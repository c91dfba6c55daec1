// Decodes the user's pictures, upright and scaled down, and holds them while the page has a use for them.

/* global gridwright */

(() => {
  const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei[cx]|mif1|avif))/s;
  const [RIFF, PNG, PNG_END] = [0x52494646, 0x89504e47, 0x49454e44];
  const [JPEG, JPEG_SCAN, JPEG_END] = [0xffd8, 0xffda, 0xffd9];
  /** @type {Map<string, ImageData>} By the address that shows each. */
  const photos = new Map();
  /** @type {Promise<unknown>} One at a time bounds the memory, and keeps their order. */
  let queue = Promise.resolve();

  /** @param {File} file */
  async function isPhoto(file) {
    const opening = await file.slice(0, 12).arrayBuffer();
    return SIGNATURES.test(String.fromCharCode(...new Uint8Array(opening))) || /^image\/(?!svg)/.test(file.type);
  }

  /**
   * An image that is never drawn has only its header decoded.
   * @param {File} file
   */
  async function measure(file) {
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) })).finally(() => {
      URL.revokeObjectURL(image.src);
    });
    return { width: image.naturalWidth, height: image.naturalHeight };
  }

  /**
   * WebKit would show what there is of a file that is cut off, and a grid would lose its last rows.
   * @param {File} file
   */
  async function isCutOff(file) {
    const bytes = new DataView(await file.arrayBuffer());
    if (bytes.getUint32(0) === RIFF) return bytes.getUint32(4, true) + 8 > file.size;
    /** @type {(start: number, isEnd: (at: number) => boolean) => boolean} */
    const lacks = (start, isEnd) => {
      for (let at = file.size - 2; at >= start; at--) if (isEnd(at)) return false;
      return true;
    };
    if (bytes.getUint32(0) === PNG) return lacks(2, (at) => bytes.getUint32(at - 2) === PNG_END);
    if (bytes.getUint16(0) !== JPEG) return false;
    // The segments before the scan may hold a thumbnail, with an end of its own.
    let scan = 2;
    while (bytes.getUint8(scan) === 0xff && bytes.getUint16(scan) !== JPEG_SCAN) {
      scan += bytes.getUint8(scan + 1) === 0xff ? 1 : 2 + bytes.getUint16(scan + 2);
    }
    return lacks(scan, (at) => bytes.getUint16(at) === JPEG_END);
  }

  /**
   * With too many pixels, it gets its size and no address.
   * @param {File} file
   * @param {number} mostPixels
   * @param {number} longSide
   */
  async function decode(file, mostPixels, longSide) {
    const whole = await measure(file);
    if (whole.width * whole.height > mostPixels) return whole;
    if (await isCutOff(file)) throw new Error("cut off");
    const bitmap = await createImageBitmap(file);
    const scale = Math.min(1, longSide / Math.max(bitmap.width, bitmap.height));
    const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
    // Unlike a canvas, this averages the pixels that it leaves out in every browser.
    const scaled = await createImageBitmap(bitmap, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" }).finally(() => bitmap.close());
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(scaled, 0, 0, width, height);
    scaled.close();
    const address = URL.createObjectURL(await new Promise((resolve, reject) => canvas.toBlob((it) => (it ? resolve(it) : reject()), "image/jpeg")));
    photos.set(address, pen.getImageData(0, 0, width, height));
    // Safari allows canvases only so much memory, and is slow to collect them.
    canvas.width = 0;
    return { width, height, address };
  }

  Object.assign(gridwright, {
    isPhoto,
    /** @type {typeof decode} */
    openPhoto(...given) {
      const opened = queue.then(() => decode(...given));
      queue = opened.catch(() => {});
      return opened;
    },
    /** @param {string} address */
    photoPixels: (address) => new Uint8Array(photos.get(address)?.data ?? []),
    /** @param {string} address */
    releasePhoto(address) {
      photos.delete(address);
      URL.revokeObjectURL(address);
    },
  });
})();
