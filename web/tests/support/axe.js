// What axe finds on a page that has been given its source.
export const violations = (page) =>
  page.evaluate(async () => {
    const results = await window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(" ")}`);
  });
