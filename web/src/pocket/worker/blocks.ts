/** Stored blocks have this size, so it can never change. */
export const BLOCK = 16_384;

/** A file in memory that knows which of its blocks have been written. */
export class Blocks {
  readonly changed = new Set<number>();
  writes = 0;

  constructor(
    readonly blocks: Uint8Array[] = [],
    public size = 0,
  ) {}

  /** How many bytes there were. */
  read(into: Uint8Array, position: number): number {
    const length = Math.max(0, Math.min(into.length, this.size - position));
    this.across(position, length, (part, done) => into.set(part, done));
    return length;
  }

  write(bytes: Uint8Array, position: number): void {
    this.writes++;
    this.resize(Math.max(this.size, position + bytes.length));
    this.across(position, bytes.length, (part, done, number) => {
      part.set(bytes.subarray(done, done + part.length));
      this.changed.add(number);
    });
  }

  resize(size: number): void {
    const count = Math.ceil(size / BLOCK);
    if (size < this.size) {
      this.blocks.length = count;
      for (const number of this.changed) if (number >= count) this.changed.delete(number);
      // What is cut off must not come back when the file grows again.
      if (size % BLOCK) {
        this.blocks[count - 1]?.fill(0, size % BLOCK);
        this.changed.add(count - 1);
      }
    }
    while (this.blocks.length < count) {
      this.changed.add(this.blocks.push(new Uint8Array(BLOCK)) - 1);
    }
    this.size = size;
  }

  private across(
    position: number,
    length: number,
    visit: (part: Uint8Array, done: number, number: number) => void,
  ): void {
    for (let done = 0; done < length; ) {
      const number = Math.floor((position + done) / BLOCK);
      const start = (position + done) % BLOCK;
      const part = (this.blocks[number] as Uint8Array).subarray(start, start + length - done);
      visit(part, done, number);
      done += part.length;
    }
  }
}
