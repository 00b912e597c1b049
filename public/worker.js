// Runs the page's own bundle, which sees that it is in a worker and listens for messages.
self.onmessage = async ({ data: [glue, module] }) => {
  /** @type {unknown[]} */
  const backlog = [];
  self.onmessage = ({ data }) => backlog.push(data);
  try {
    const { default: start } = await import(glue);
    await start({ module_or_path: module });
    self.onmessage = null;
    for (const data of backlog) self.dispatchEvent(new MessageEvent("message", { data }));
  } catch (error) {
    // The page hears of errors, but not of rejected promises.
    reportError(error);
  }
};
