import { options, toChildArray } from "preact";

/**
 * A browser's translator puts nodes of its own in the place of the page's text, so that new words would never
 * show. Under one, an element whose words change is therefore made anew, and translated again.
 */
export function allowForTranslators(): void {
  const translations = document.getElementsByTagName("font"); // which they use, and the page does not
  let isTranslated = false;
  const before = options.vnode;
  options.vnode = (node) => {
    isTranslated ||= translations.length > 0;
    const words = isTranslated
      ? toChildArray(node.props?.children).filter((each) => typeof each !== "object")
      : [];
    if (words.length) node.key = [node.key, ...words].join();
    before?.(node);
  };
}
