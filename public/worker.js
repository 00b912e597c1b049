// Runs the page's own bundle, which sees that it is in a worker and takes over `onmessage`.
self.onmessage = async ({ data: [glue, module] }) => {
  /** @type {MessageEvent[]} */
  const backlog = [];
  self.onmessage = (event) => backlog.push(event);
  try {
    const { default: start } = await import(glue);
    await start({ module_or_path: module });
    for (const event of backlog) self.onmessage(event);
  } catch (error) {
    // The page hears of errors, but not of rejected promises.
    reportError(error);
  }
};
