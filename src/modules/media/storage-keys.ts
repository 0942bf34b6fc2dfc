export function originalKey(mediaId: string): string {
  return `media/${mediaId}`;
}

/** Renditions can be made again from the original, so nothing is lost with them. */
export function renditionKey(mediaId: string, width: number): string {
  return `renditions/${mediaId}-${width}.webp`;
}
