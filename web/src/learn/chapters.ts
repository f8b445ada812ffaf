/** One section of a game's illustrated rules or strategy. */
export interface Chapter {
  title: string;
  text: string;
  /** Rows of cards. In a row, " > " reads "beats", " | " is a gap and "=" starts a caption. */
  picture: string[];
}

/** The chapters that a catalogue with these keys has a title for. */
export type ChapterName<Key> = Key extends `guide.${infer Name}.title` ? Name : never;
