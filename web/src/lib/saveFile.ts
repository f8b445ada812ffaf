/** Hand the browser something to save as a file. */
export function saveFile(name: string, content: BlobPart): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([content]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
