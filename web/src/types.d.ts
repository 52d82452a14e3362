/** A node of the control tree. game/internal/kit/ui/node.go says what each field means. */
interface TreeNode {
  kind: string;
  id: string;
  style?: string;
  text?: string;
  label?: string;
  value?: string;
  icon?: string;
  lang?: string;
  on?: boolean;
  disabled?: boolean;
  min?: number;
  max?: number;
  level?: number;
  markedRow?: number;
  lit?: number[];
  visibleLines?: number;
  limit?: number;
  capacity?: number;
  document?: {
    title: string;
    place: Place;
    subject: string;
    turn?: number;
    firstPair?: number;
    theme: string;
    powerWords: string;
    scale: number;
    manyFiles?: boolean;
  };
  grow?: number;
  size?: number;
  leastHeight?: number;
  options?: { value: string; text: string; lang?: string }[];
  items?: string[];
  rows?: string[][];
  cells?: Cell[][];
  children?: TreeNode[];
}

/** One box of a table of marks. */
interface Cell {
  text?: string;
  icon?: string;
  label?: string;
  style?: string;
  tag?: string;
}

/** Where the reader is. */
interface Place {
  screen: string;
  page: string;
  covered: boolean;
}

/** Something that the game asks the page to do. */
interface Effect {
  kind: string;
  name?: string;
  data?: string;
  editors?: string;
}

/** What has changed since the last frame. */
interface Frame {
  tree?: TreeNode;
  redraw?: boolean;
  busy?: boolean;
  ebitengineFailed?: boolean;
  effects?: Effect[];
  tones?: Tone[];
}

/** A note to play. game/internal/kit/tone says what each field means. */
interface Tone {
  hertz: number;
  delay: number;
  length: number;
  volume: number;
}

/** The size of each extra download once unpacked, by name. The packer writes them in. */
declare const EXTRA_SIZES: Record<string, number>;

/** Every language's code and its name for itself, also from the packer. */
declare const LANGUAGE_NAMES: [string, string][];

/** The languages that every offline copy holds, also from the packer. */
declare const FALLBACK_LANGUAGES: string[];

/** The runtime support that Go's wasm_exec.js defines. */
declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}
