export function saveFile(content: Blob, name: string): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}
