// The list of one version's files, as `client_files.py` writes it.

export interface File {
  name: string;
  size: number;
}

/** A gzipped archive, in pieces. */
export interface Part {
  name: string;
  pieces: File[];
  /** The modules and files whose absence calls for it. Empty if it is needed to start. */
  provides: string[];
}

export interface Manifest {
  shell: File[];
  games: Record<string, string>;
  worker: File;
  parts: Part[];
}

/** A page names its manifest, and that names every other file, so versions cannot mix. */
export const manifestNamedIn = (text: string) => /offline-\w{8}\.json/.exec(text)?.[0] ?? "";

export const ownManifestName = () =>
  manifestNamedIn(document.querySelector<HTMLMetaElement>('[name="pusoy-files"]')?.content ?? "");

export const coreParts = (manifest: Manifest) =>
  manifest.parts.filter((part) => !part.provides.length);

/** What the first deal needs. */
export const coreFiles = (manifest: Manifest) => [
  manifest.worker,
  ...coreParts(manifest).flatMap((part) => part.pieces),
];

export const engineFiles = (manifest: Manifest) => [
  manifest.worker,
  ...manifest.parts.flatMap((part) => part.pieces),
];
