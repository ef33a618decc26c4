import { ImagePlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../core/input-error.ts';
import { readImage } from '../../platform/files/read-image.ts';
import { say } from '../../text/say.ts';
import { FileButton } from '../controls/file-button.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import styles from './image-picker.module.css';

interface Props {
  readonly label: string;
  readonly image: string | null;
  /** Shrink the picture to fit, rather than cropping it to a square. */
  readonly whole: boolean;
  readonly onChange: (image: string | null) => void;
  readonly onError: (message: string | null) => void;
}

export function ImagePicker({ label, image, whole, onChange, onError }: Props): ReactNode {
  const take = async (file: File): Promise<void> => {
    try {
      onChange(await readImage(file, whole));
      onError(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onError(error.message);
    }
  };
  return (
    <div className={styles.imagePicker}>
      <FileButton accept="image/*" onFiles={([file]) => void take(file)}>
        {image ? <img src={image} alt="" /> : <ImagePlus aria-hidden="true" />}
        {label}
      </FileButton>
      {image && (
        <IconButton
          icon={X}
          label={say({ defaultMessage: 'Remove the image for: {name}' }, { name: label })}
          onClick={() => onChange(null)}
        />
      )}
    </div>
  );
}
