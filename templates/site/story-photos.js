// Cleans a photo by drawing it on a canvas, which keeps its pixels, upright, and nothing else.
"use strict";
async function cleanPhoto(file) {
  const [MOST_SIDE, MOST_BYTES] = [2048, 40 * 2 ** 20];
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 40 MB.`);
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`This browser cannot open ${file.name}. Save it as a JPEG, or send it with camp send.`);
  });
  const scale = Math.min(1, MOST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = make("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
  // Phones give every photo the same name, and a new one must not replace an old one.
  const name = `photo-${Date.now().toString(36)}.jpg`;
  return { name, address: URL.createObjectURL(blob) };
}
