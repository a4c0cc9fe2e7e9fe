import { useEffect, useRef } from "preact/hooks";

interface Props {
  /** What is shown. It is fetched again when this changes. */
  of: string;
  load(of: string): Promise<Blob>;
  class: string;
  alt: string;
  /** Wait until it is nearly in sight. */
  lazy?: boolean;
}

/** An image from the server. One with an address of its own would go round the page's transport. */
export function FetchedImage({ of, load, lazy, class: className, alt }: Props) {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const element = image.current as HTMLImageElement;
    let wanted = true;
    const start = async () => {
      observer.disconnect();
      // If it is not to be had, its place stays empty, as with any image.
      const blob = await load(of).catch(() => null);
      if (blob && wanted) element.src = URL.createObjectURL(blob);
    };
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && start(),
      { rootMargin: "100%" },
    );
    if (lazy) observer.observe(element);
    else start();
    return () => {
      wanted = false;
      observer.disconnect();
      URL.revokeObjectURL(element.src);
    };
  }, [of]);
  return <img key={of} ref={image} class={className} alt={alt} />;
}
