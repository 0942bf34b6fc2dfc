export function lessonMediaKey(mediaId: string): string {
  return `lessons/${mediaId}`;
}
