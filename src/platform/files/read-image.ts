import { InputError } from '../../core/input-error.ts';
import { LIMITS } from '../../core/limits.ts';
import { message } from '../../text/say.ts';
import { quoted } from '../../text/words.ts';

// As large as a square is usually drawn, and small enough that three fit in storage many times over.
const SIDE = 320;

/** The picture in a file, as a small square data address. `whole` shrinks it rather than cropping. */
export async function readImage(file: File, whole: boolean): Promise<string> {
  const name = quoted(file.name);
  if (file.size > LIMITS.imageBytes) {
    const [size, limit] = [file.size, LIMITS.imageBytes].map(
      (bytes) => Math.ceil((bytes / 2 ** 20) * 10) / 10,
    );
    throw new InputError(
      'image',
      message(
        {
          defaultMessage:
            'The picture {name} is {size, number} MB, and the limit is {limit, number} MB. Choose a smaller picture.',
        },
        { name, size, limit },
      ),
    );
  }
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    // An SVG may state no size.
    const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
    const scale = SIDE / (whole ? Math.max : Math.min)(width, height);
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    const [across, down] = [width * scale, height * scale];
    canvas.getContext('2d')?.drawImage(image, (SIDE - across) / 2, (SIDE - down) / 2, across, down);
    return canvas.toDataURL('image/webp', 0.92);
  } catch {
    throw new InputError(
      'image',
      message(
        {
          defaultMessage:
            'The file {name} could not be read as a picture. Choose a PNG, JPEG, WebP, GIF or SVG file.',
        },
        { name },
      ),
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
